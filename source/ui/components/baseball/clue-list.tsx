import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { ruledOutDigits } from '../../../machine/baseball/notes.js';
import type { SeenBoard } from '../../../machine/seen.js';
import { numberClues, rivalName } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { fitName, narrowest, padded } from '../../layout.js';
import { theme } from '../../theme.js';
import { Scroll } from '../list/scroll.js';
import { bigClue, bigCluesWidth } from './big-clues.js';
import { clueLine } from './clue.js';

type Props = {
  readonly seen: SeenBoard;
  /** The clues to mark, by their index. */
  readonly pointed?: readonly number[];
  /** An opponent's guesses stand beside the player's, for want of a panel of their own. */
  readonly isPaired?: boolean;
  readonly isPassive?: boolean;
  onPastEnd?(): void;
};

const half = narrowest / 2;

/** The clues so far, ending on the latest. */
export function ClueList({ seen, pointed, isPaired, ...scroll }: Props): ReactElement {
  const { t, size } = useSession();
  const rival = isPaired ? seen.rival : undefined;
  const ruledOut = ruledOutDigits(seen.notes, seen.size);
  const isTight = rival !== undefined;

  const bigWidth = bigCluesWidth(seen, size);
  if (bigWidth) {
    const lines = numberClues(seen).flatMap(({ clue, attempt }, index) =>
      bigClue(clue, attempt, t, { ruledOut, isPointed: pointed?.includes(index) }),
    );
    return <Scroll lines={lines} width={bigWidth} from="end" {...scroll} />;
  }

  // Only the lines in sight are made.
  const slice = (start: number, end: number): string[] =>
    numberClues(seen, start, end).map(({ clue, attempt }, index) => {
      const mine = clueLine(clue, attempt, t, {
        isTight,
        ruledOut,
        isPointed: pointed?.includes(start + index),
      });
      const theirs = rival?.clues.at(attempt - 1);
      return theirs ? padded(mine, half) + clueLine(theirs, attempt, t, { isTight }) : mine;
    });

  return (
    <>
      {rival && (
        <Box width={narrowest} flexShrink={0}>
          <Box width={half - 2} flexShrink={0} paddingLeft={2}>
            <Text {...theme.heading}>{`${t.baseball.you} → ${seen.secret ?? '?'.repeat(seen.size)}`}</Text>
          </Box>
          <Text {...theme.heading}>
            {`    ${fitName(rivalName(seen, t), half - 5 - seen.size).trimEnd()} → ${rival.seeks}`}
          </Text>
        </Box>
      )}
      <Scroll lines={{ length: seen.clues.length, slice }} width={narrowest} from="end" {...scroll} />
    </>
  );
}
