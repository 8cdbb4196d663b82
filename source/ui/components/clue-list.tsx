import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { joined, numberClues } from '../../machine/captions.js';
import type { SeenBoard } from '../../machine/seen.js';
import type { Size } from '../../terminal/connection.js';
import { usePlay } from '../context.js';
import { isWide, narrowest } from '../layout.js';
import { theme } from '../theme.js';
import { ClueRow } from './clue-row.js';
import { Scroll } from './scroll.js';

export const clueListWidth = ({ rival }: SeenBoard, room: Size): number =>
  rival && isWide(room) ? 64 : narrowest;

type Props = {
  readonly seen: SeenBoard;
  readonly width: number;
  readonly mostRows: number;
  readonly isPassive?: boolean;
  onPastEnd?(): void;
};

/** The clues so far, ending on the latest. In versus the computer's board stands beside the player's. */
export function ClueList({ seen: { clues, rival, level }, mostRows, ...scroll }: Props): ReactElement {
  const { t } = usePlay();
  const { width } = scroll;
  const isTight = rival && width === narrowest;
  const rows = numberClues(clues).map(({ clue, attempt }, index) => {
    const theirs = rival?.clues[index];
    const mine = <ClueRow key={index} clue={clue} attempt={attempt} t={t} isTight={isTight} />;
    if (!theirs) return mine;
    return (
      <Box key={index}>
        <Box width={width / 2}>{mine}</Box>
        <ClueRow clue={theirs} attempt={attempt} t={t} isTight={isTight} />
      </Box>
    );
  });
  const indent = isTight ? 4 : 6;
  return (
    <>
      {rival && level && (
        <Box paddingLeft={indent} width={width} flexShrink={0}>
          <Box width={width / 2}>
            <Text {...theme.key}>{t.baseball.you}</Text>
          </Box>
          <Text {...theme.key}>
            {joined(t.games.levels[level], isTight ? rival.seeks : t.baseball.yours(rival.seeks))}
          </Text>
        </Box>
      )}
      <Scroll rows={rows} mostRows={mostRows - (rival ? 1 : 0)} from="end" {...scroll} />
    </>
  );
}
