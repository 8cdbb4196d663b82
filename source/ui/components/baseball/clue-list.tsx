import { Box, type BoxProps } from 'ink';
import type { ReactElement } from 'react';
import { ruledOutDigits } from '../../../machine/baseball/notes.js';
import type { SeenBoard } from '../../../machine/seen.js';
import type { Size } from '../../../terminal/connection.js';
import { numberClues, rivalName } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { fitName, innerWidth, isLarge, narrowest, padded } from '../../layout.js';
import { theme } from '../../theme.js';
import { Scroll } from '../list.js';
import { lazyLines } from '../text/lines.js';
import { Label } from '../text/text.js';
import { bigClueLines, bigCluesWidth } from './big-clues.js';
import { type ClueProps, ClueRow } from './clue.js';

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

/** The props for the rows of a board's clues, which are made a range at a time. */
export function clueProps(
  seen: SeenBoard,
  pointed: readonly number[] = [],
): { length: number; slice(start?: number, end?: number): ClueProps[] } {
  const ruledOut = ruledOutDigits(seen.notes, seen.rules);
  const slice = (start = 0, end?: number): ClueProps[] =>
    numberClues(seen, start, end).map((clue, at) => ({
      ...clue,
      ruledOut,
      isPointed: pointed.includes(start + at),
    }));
  return { length: seen.clues.length, slice };
}

/** The clues so far, ending on the latest. */
export function ClueList({ seen, pointed, isPaired, ...scroll }: Props): ReactElement {
  const { t, size } = useSession();
  const rival = isPaired ? seen.rival : undefined;
  const bigWidth = bigCluesWidth(seen, size);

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
  const clues = clueProps(seen, pointed);
  const lines = bigWidth ? clues.slice().flatMap(bigClueLines) : lazyLines(clues, row);
  const firstPointed = bigWidth ? undefined : pointed?.[0];
  return (
    <>
      {rival && (
        <Label width={narrowest} paddingLeft={2} style={theme.heading}>
          {padded(`${t.baseball.you} → ${seen.secret ?? '?'.repeat(seen.size)}`, half)}
          {`${fitName(rivalName(seen, t), half - 5 - seen.size).trimEnd()} → ${rival.seeks}`}
        </Label>
      )}
      <Scroll
        key={firstPointed}
        lines={lines}
        width={bigWidth ?? narrowest}
        from="end"
        keep={firstPointed}
        {...scroll}
      />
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
