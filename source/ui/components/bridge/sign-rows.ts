// Draws a bridge's signs as brackets, over a row of step numbers.
import stringWidth from 'string-width';
import { covers, deduceStep, type Sign } from '../../../engines/signs/deduce.js';
import type { Messages } from '../../../text/index.js';
import { clamp } from '../../layout.js';
import { type Style, theme } from '../../theme.js';
import { type Canvas, createCanvas } from './canvas.js';

/** Where a bridge's steps are drawn: step 1 begins at column `first`, and each step takes `pitch` columns. */
export type Ruler = { readonly first: number; readonly pitch: number; readonly columns: number };

export type SignedBridge = {
  readonly size: number;
  readonly signs: readonly Sign[];
  /** The panes that the walker has crossed. A picture for everyone has no walker. */
  readonly crossed?: string;
  /** The signs that a hint speaks of. */
  readonly pointed?: readonly Sign[];
};

/** Puts each sign in the lowest row that has room for it. The signs come in the order of their first steps. */
function inRows(signs: readonly Sign[]): Sign[][] {
  const rows: Sign[][] = [];
  for (const sign of signs) {
    const row = rows.find((placed) => placed.every(({ to }) => to < sign.from));
    if (row) row.push(sign);
    else rows.push([sign]);
  }
  return rows;
}

/** The height of `signLines`. */
export const signRows = (signs: readonly Sign[]): number => (signs.length > 0 ? inRows(signs).length + 1 : 0);

/**
 * Returns the first step to draw when only `steps` of them fit. The window begins with the signs that are still
 * open, but always shows the whole of those from which the next step follows, which span at most nine steps.
 */
export function firstStepShown({ size, signs, crossed = '' }: SignedBridge, steps: number): number {
  const next = crossed.length + 1;
  const open = Math.min(next - 1, ...signs.filter((sign) => covers(sign, next)).map(({ from }) => from));
  const { sign, limit } = deduceStep(signs, crossed) ?? {};
  const last = Math.max(next, sign?.to ?? 0, limit?.to ?? 0);
  return clamp(Math.max(open, last - steps + 1), 1, size - steps + 1);
}

function drawBracket(canvas: Canvas, row: number, sign: Sign, style: Style, ruler: Ruler, t: Messages): void {
  const { first, pitch, columns } = ruler;
  const [start, end] = [first + (sign.from - 1) * pitch, first + sign.to * pitch - 2];
  const [left, right] = [Math.max(0, start), Math.min(columns - 1, end)];
  const inside = right - left - 1;
  if (inside < 1) return;
  canvas.draw(
    left,
    row,
    [(left > start ? '←' : '╭') + '─'.repeat(inside) + (right < end ? '→' : '╮')],
    style,
  );
  const words = t.signs.label(sign.upper);
  const label =
    [` ${words} `, words, `${sign.upper}▲`].find((text) => stringWidth(text) <= inside) ?? `${sign.upper}`;
  canvas.write(left + 1 + Math.floor((inside - stringWidth(label)) / 2), row, label, style);
}

/** Signs that are behind the walker are dim, and those over the next step are bold. */
function styleOf(sign: Sign, { crossed, pointed }: SignedBridge): Style {
  if (pointed?.includes(sign)) return theme.selected;
  if (crossed === undefined || covers(sign, crossed.length + 1)) return theme.heading;
  return sign.to <= crossed.length ? theme.muted : theme.normal;
}

/** A crossed step shows its pane beside its number, so that a sign can be counted off without the picture. */
function drawNumbers(canvas: Canvas, row: number, { size, crossed }: SignedBridge, ruler: Ruler): void {
  const { first, pitch, columns } = ruler;
  for (let step = 1; step <= size; step++) {
    const pane = crossed?.[step - 1];
    const isNext = crossed?.length === step - 1;
    const text = `${step}${pane ? (pane === 'U' ? '▲' : '▼') : isNext ? '?' : ''}`;
    const x = first + (step - 1) * pitch + Math.floor((pitch - text.length) / 2);
    const style = isNext ? theme.selected : pane === 'U' ? theme.key : pane ? theme.normal : theme.muted;
    if (x >= 0 && x + text.length <= columns && text.length < pitch) canvas.write(x, row, text, style);
  }
}

export function signLines(bridge: SignedBridge, ruler: Ruler, t: Messages): string[] {
  const rows = inRows(bridge.signs).reverse();
  if (rows.length === 0) return [];
  // A sign that is behind the walker is drawn only while all of it is in the window.
  const isShown = ({ from, to }: Sign): boolean =>
    to > (bridge.crossed?.length ?? 0) || ruler.first + (from - 1) * ruler.pitch >= 0;
  const canvas = createCanvas(ruler.columns, rows.length + 1);
  for (const [row, signs] of rows.entries())
    for (const sign of signs.filter(isShown)) drawBracket(canvas, row, sign, styleOf(sign, bridge), ruler, t);
  drawNumbers(canvas, rows.length, bridge, ruler);
  return canvas.lines();
}
