import { blank, estimateBytes, fromCells, isSecondHalf, type Row, uncoloured } from './cells.js';
import type { Size } from './connection.js';
import type { Point } from './mouse-reports.js';
import { anchoredRanges, hasUncertainWidth } from './uncertain-widths.js';

// Autowrap is off so that a character in the last column, or one wider than we think, cannot scroll.
export const enterScreen = '\x1b[?1049h\x1b[?25l\x1b[?7l';
// The screen is erased first, or tmux leaves pieces of it on the shell's screen after a resize.
export const leaveScreen = '\x1b[?1007r\x1b[m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Saves mode 1007 and turns it off, or a notch of the mouse wheel would arrive as three arrows. */
export const wheelArrowsOff = '\x1b[?1007s\x1b[?1007l';
/** Turns mode 1007 back on, because not every terminal can restore a mode that it was told to save. */
export const wheelArrowsOn = '\x1b[?1007h';

const eraseToEnd = '\x1b[K';
/** Roughly the bytes of a cursor move. A gap of unchanged cells that takes fewer is written again. */
const moveBytes = 7;

export type Frame = { readonly rows: readonly Row[]; readonly cursor?: Point };

/** Gives the bytes that turn the previous frame into this one: none, if they are the same. */
export type Painter = (frame: Frame) => string;

const moveTo = (row: number, column: number): string => `\x1b[${row + 1};${column + 1}H`;

const isShortGap = (cells: Row, start: number, end: number): boolean =>
  start === end || (end - start < moveBytes && estimateBytes(cells, start, end) < moveBytes);

/** The stretches of columns that differ, each as its start and its end. */
function changes(before: Row, after: Row): [number, number][] {
  const runs: [number, number][] = [];
  for (let column = 0; column < after.length; column++) {
    if ((before[column] ?? blank) === after[column]) continue;
    const run = runs.at(-1);
    if (run && isShortGap(after, run[1], column)) run[1] = column + 1;
    else runs.push([column, column + 1]);
  }
  return runs;
}

/** The window's cell at which a card begins, when it lies in the middle. */
export const cornerOf = (window: Size, card: Size): Point => ({
  row: Math.floor((window.rows - card.rows) / 2),
  column: Math.floor((window.columns - card.columns) / 2),
});

/** Paints frames of the size `card` in the middle of `window`, starting from an unknown screen. */
export function createPainter(window: Size, card: Size, colour: boolean): Painter {
  const { row: top, column: left } = cornerOf(window, card);
  let shown: readonly Row[] | undefined;
  let cursorMove = '';

  function visible(all: Row): Row {
    const { columns } = card;
    const cells = all.length > columns ? all.slice(0, columns - Number(isSecondHalf(all[columns]))) : all;
    return colour ? cells : cells.map(uncoloured);
  }

  function paintRow(row: number, before: Row, after: Row): string {
    const changed = changes(before, after);
    if (changed.length === 0 && before.length === after.length) return '';
    const write = ([start, end]: [number, number]): string =>
      moveTo(top + row, left + start) + fromCells(after, start, end);
    if (hasUncertainWidth(before) || hasUncertainWidth(after)) {
      return moveTo(top + row, left) + eraseToEnd + anchoredRanges(after).map(write).join('');
    }
    const bytes = changed.map(write).join('');
    return before.length > after.length ? bytes + moveTo(top + row, left + after.length) + eraseToEnd : bytes;
  }

  return ({ rows, cursor }) => {
    // Erasing from the corner down, unlike ED 2, never pushes the old screen into the scrollback.
    let bytes = shown ? '' : '\x1b[m\x1b[H\x1b[J';
    for (let row = 0; row < card.rows; row++) {
      const before = shown?.[row] ?? [];
      const after = rows[row] ?? [];
      if (before !== after) bytes += paintRow(row, visible(before), visible(after));
    }
    shown = rows;
    const lastMove = cursorMove;
    cursorMove = cursor ? moveTo(top + cursor.row, left + cursor.column) : '';
    return bytes || cursorMove !== lastMove ? bytes + cursorMove : '';
  };
}
