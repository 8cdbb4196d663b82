import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { createMemo } from '../../terminal/memo.js';
import { useMotion } from '../hooks/use-motion.js';
import { paint, theme } from '../theme.js';

const styles = [theme.strike, theme.ball, theme.chance, theme.accent, theme.out];
const pieces = '★·*+·★■';

/** The same scatter every time: one cell in about nine has a piece. */
function pieceAt(column: number, row: number): string {
  const scatter = Math.imul(column * 31 + row * 997 + 7, (column + 13) * 2_654_435 + row * 40_503) >>> 9;
  if (scatter % 9 !== 0) return ' ';
  return paint(styles[scatter % styles.length] ?? theme.normal, pieces.charAt(scatter % pieces.length));
}

const drawn = createMemo<string>(50);

type Props = { readonly width: number; readonly height: number; readonly offset?: number };

/** It falls for a moment and then stands still, since an idle app writes nothing. */
export function Confetti({ width, height, offset = 0 }: Props): ReactElement {
  const frame = useMotion('won');
  const line = (row: number): string =>
    Array.from({ length: width }, (_, column) => pieceAt(column + offset, row - frame)).join('');
  const draw = (): string => Array.from({ length: height }, (_, row) => line(row)).join('\n');
  return (
    <Box flexShrink={0}>
      <Text>{drawn(`${width} ${height} ${offset} ${frame}`, draw)}</Text>
    </Box>
  );
}
