import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBoard } from '../../../machine/seen.js';
import { shortReply } from '../../../text/format.js';
import { bigClueLines, bigClueRows } from '../../components/baseball/big-clues.js';
import { ClueRow } from '../../components/baseball/clue.js';
import { clueProps } from '../../components/baseball/clue-list.js';
import { Lines } from '../../components/text/lines.js';
import { Label } from '../../components/text/text.js';
import { narrowest } from '../../layout.js';
import { theme } from '../../theme.js';

type Props = {
  readonly seen: SeenBoard;
  readonly pointed?: readonly number[];
  /** The rows that the clues may take. */
  readonly rows: number;
  /** Whether there is the width for large digits. */
  readonly mayBeBig?: boolean;
};

const mostColumns = 3;

/** All of a puzzle's clues at once, since each is needed: large if there is room, and in columns if there is little. */
export function PuzzleClues({ seen, pointed, rows, mayBeBig }: Props): ReactElement {
  const clues = clueProps(seen, pointed).slice();
  if (mayBeBig && clues.length * bigClueRows <= rows) {
    const gap = clues.length * (bigClueRows + 1) <= rows ? [''] : [];
    return <Lines>{clues.flatMap((clue) => [...bigClueLines(clue), ...gap])}</Lines>;
  }

  const columns = Math.min(mostColumns, Math.ceil(clues.length / Math.max(1, rows)));
  return (
    <Box
      flexDirection="column"
      flexWrap="wrap"
      width={narrowest}
      height={Math.ceil(clues.length / columns)}
      flexShrink={0}
    >
      {clues.map(({ clue, ...look }) => (
        <Label key={look.attempt} width={narrowest / columns}>
          {columns === mostColumns && clue.kind === 'guess' ? (
            <>
              <Text {...(look.isPointed ? theme.selected : theme.heading)}>{clue.guess}</Text>{' '}
              {shortReply(clue.reply)}
            </>
          ) : (
            <ClueRow clue={clue} {...look} isTight={columns > 1} />
          )}
        </Label>
      ))}
    </Box>
  );
}
