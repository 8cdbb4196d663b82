import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { ruledOutDigits } from '../../../machine/baseball/notes.js';
import type { SeenBoard } from '../../../machine/seen.js';
import { shortReply } from '../../../text/format.js';
import { bigClueRows, bigGuess } from '../../components/baseball/big-clues.js';
import { clueLine } from '../../components/baseball/clue.js';
import { useSession } from '../../context.js';
import { narrowest, padded } from '../../layout.js';
import { paint, theme } from '../../theme.js';

type Props = {
  readonly seen: SeenBoard;
  readonly pointed?: readonly number[];
  /** The rows that they may take. */
  readonly rows: number;
  /** There is the width for large digits. */
  readonly mayBeBig?: boolean;
};

const mostColumns = 3;

/** All of a puzzle's clues at once, since each is needed: large if there is room, and in columns if there is little. */
export function PuzzleClues({ seen, pointed = [], rows, mayBeBig }: Props): ReactElement {
  const { t } = useSession();
  const clues = seen.clues.slice().filter((clue) => clue.kind === 'guess');
  const ruledOut = ruledOutDigits(seen.notes, seen.size);
  const columns = Math.min(mostColumns, Math.ceil(clues.length / Math.max(1, rows)));

  function bigClues(): string[] {
    const gap = clues.length * (bigClueRows + 1) <= rows ? [''] : [];
    return clues.flatMap((clue, index) => [
      ...bigGuess(clue, index + 1, { ruledOut, isPointed: pointed.includes(index) }),
      ...gap,
    ]);
  }

  function smallClues(): string[] {
    const cells = clues.map((clue, index) =>
      columns === mostColumns
        ? `${paint(theme.heading, clue.guess)} ${shortReply(clue.reply)}`
        : clueLine(clue, index + 1, t, {
            isTight: columns > 1,
            ruledOut,
            isPointed: pointed.includes(index),
          }),
    );
    const height = Math.ceil(cells.length / columns);
    return Array.from({ length: height }, (_, row) =>
      cells
        .filter((_, index) => index % height === row)
        .map((cell) => padded(cell, narrowest / columns))
        .join(''),
    );
  }

  const lines = mayBeBig && clues.length * bigClueRows <= rows ? bigClues() : smallClues();
  return (
    <Box flexShrink={0}>
      <Text>{lines.join('\n')}</Text>
    </Box>
  );
}
