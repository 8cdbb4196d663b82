import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBoard } from '../../machine/seen.js';
import type { Size } from '../../terminal/connection.js';
import { joined, numberClues } from '../../views/captions.js';
import { useSession } from '../context.js';
import { isWide, narrowest, padded } from '../layout.js';
import { clueLine } from '../lines/clue.js';
import { theme } from '../theme.js';
import { Scroll } from './scroll.js';

export const clueListWidth = ({ rival }: SeenBoard, room: Size): number =>
  rival && isWide(room) ? 64 : narrowest;

type Props = {
  readonly seen: SeenBoard;
  readonly width: number;
  readonly isPassive?: boolean;
  onPastEnd?(): void;
};

/** The clues so far, ending on the latest. In versus the computer's board stands beside the player's. */
export function ClueList({ seen, ...scroll }: Props): ReactElement {
  const { clues, rival, level } = seen;
  const { t } = useSession();
  const { width } = scroll;
  const isTight = rival && width === narrowest;
  const sideBySide = (left: string, right: string): string => padded(left, width / 2) + right;

  // Only the lines in sight are made.
  const slice = (start: number, end: number): string[] =>
    numberClues(seen, start)
      .slice(0, end - start)
      .map(({ clue, attempt }) => {
        const mine = clueLine(clue, attempt, t, isTight);
        const theirs = rival?.clues.at(attempt - 1);
        return theirs ? sideBySide(mine, clueLine(theirs, attempt, t, isTight)) : mine;
      });

  const list = <Scroll lines={{ length: clues.length, slice }} from="end" {...scroll} />;
  if (!rival || !level) return list;
  const names = sideBySide(
    t.baseball.you,
    joined(t.games.levels[level], isTight ? rival.seeks : t.baseball.yours(rival.seeks)),
  );
  return (
    <>
      <Box paddingLeft={isTight ? 4 : 6} width={width} flexShrink={0}>
        <Text {...theme.key}>{names}</Text>
      </Box>
      {list}
    </>
  );
}
