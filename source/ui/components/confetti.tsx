import { memo, type ReactElement } from 'react';
import { useMotion } from '../hooks/use-motion.js';
import { paint, theme } from '../theme.js';
import { Label } from './text/text.js';

const styles = [theme.strike, theme.ball, theme.chance, theme.accent, theme.out];
const pieces = '★·*+·★■';

/** The scatter is the same every time, with a piece in about one cell of nine. */
function pieceAt(column: number, row: number): string {
  const scatter = Math.imul(column * 31 + row * 997 + 7, (column + 13) * 2_654_435 + row * 40_503) >>> 9;
  if (scatter % 9 !== 0) return ' ';
  return paint(styles[scatter % styles.length] ?? theme.normal, pieces.charAt(scatter % pieces.length));
}

type Props = { readonly width: number; readonly height: number; readonly offset?: number };

/** Confetti that falls for a moment and then stands still, since an idle app writes nothing. */
export const Confetti = memo(function Confetti({ width, height, offset = 0 }: Props): ReactElement {
  const frame = useMotion('won');
  const line = (row: number): string =>
    Array.from({ length: width }, (_, column) => pieceAt(column + offset, row - frame)).join('');
  return <Label>{Array.from({ length: height }, (_, row) => line(row)).join('\n')}</Label>;
});
