import type { BoxProps } from 'ink';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { ruledOutDigits } from '../../../machine/baseball/notes.js';
import type { SeenBoard } from '../../../machine/seen.js';
import type { Size } from '../../../terminal/connection.js';
import { numberClues, rivalName } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { fitName, innerWidth, isLarge, narrowest } from '../../layout.js';
import { theme } from '../../theme.js';
import { lazyLines, Scroll } from '../list/scroll.js';
import { Label } from '../text/label.js';
import { bigClueLines, bigCluesWidth } from './big-clues.js';
import type { ClueProps } from './clue.js';
import { ClueRow } from './clue.js';

type Props = {
  readonly seen: SeenBoard;
  /** The clues to mark, by their index. */
  readonly pointed?: readonly number[];
  /** Whether an opponent's guesses stand beside the player's, for want of a panel of their own. */
  readonly isPaired?: boolean;
  readonly isPassive?: boolean;
  onPastEnd?(): void;
};

const half = narrowest / 2;

/** The clues so far, ending on the latest. */
export function ClueList({ seen, pointed, isPaired, ...scroll }: Props): ReactElement {
  const { t, size } = useSession();
  const rival = isPaired ? seen.rival : undefined;
  const ruledOut = ruledOutDigits(seen.notes, seen.rules);
  const cluesIn = (start?: number, end?: number): ClueProps[] =>
    numberClues(seen, start, end).map((numbered, offset) => ({
      ...numbered,
      ruledOut,
      isPointed: pointed?.includes((start ?? 0) + offset),
    }));

  const bigWidth = bigCluesWidth(seen, size);
  if (bigWidth)
    return <Scroll lines={cluesIn().flatMap(bigClueLines)} width={bigWidth} from="end" {...scroll} />;

  function row(mine: ClueProps): ReactElement {
    const theirs = rival?.clues.at(mine.attempt - 1);
    if (!theirs) return <ClueRow {...mine} isTight={rival !== undefined} />;
    return (
      <>
        <Box width={half}>
          <ClueRow {...mine} isTight />
        </Box>
        <ClueRow clue={theirs} attempt={mine.attempt} isTight />
      </>
    );
  }
  const lines = lazyLines({ length: seen.clues.length, slice: cluesIn }, row);
  return (
    <>
      {rival && (
        <Box width={narrowest} flexShrink={0}>
          <Label
            width={half - 2}
            paddingLeft={2}
            style={theme.heading}
          >{`${t.baseball.you} → ${seen.secret ?? '?'.repeat(seen.size)}`}</Label>
          <Text {...theme.heading}>
            {`    ${fitName(rivalName(seen, t), half - 5 - seen.size).trimEnd()} → ${rival.seeks}`}
          </Text>
        </Box>
      )}
      <Scroll lines={lines} width={narrowest} from="end" {...scroll} />
    </>
  );
}

/** The props of a panel that holds a `ClueList` and takes one part in `parts` of the window's width. */
export const cluePanel = (size: Size, parts: number): BoxProps & { width: number } => ({
  width: Math.floor(innerWidth(size) / parts),
  paddingX: 0,
  paddingY: isLarge(size) ? 1 : 0,
  flexShrink: 0,
  alignItems: 'center',
});
