// Terminals disagree about the width of many emoji and Indic letters, which a player's name may hold. After
// such text the cursor's column is unknown, so the painter sets it again before any border or table column.
import { blank, type Cell, isSecondHalf, type Row, styleOf } from './cells.js';

const isUncertain = (cell: Cell | undefined): boolean => typeof cell === 'string';

export const hasUncertainWidth = (row: Row): boolean => row.some(isUncertain);

/** Arrows, box lines, blocks and lamps are in this range. */
const isSymbol = (cell: Cell): boolean =>
  typeof cell === 'number' && (cell & 0xffff) >= 0x2190 && (cell & 0xffff) <= 0x28ff;

const isSpace = (cell: Cell | undefined): boolean => typeof cell === 'number' && (cell & 0xffff) === blank;

/** A phrase flows on, whatever its width turns out to be, until a gap, a symbol or another style. */
function endsPhrase(row: Row, column: number): boolean {
  const [before = blank, cell = blank, next = blank] = row.slice(column - 1, column + 2);
  if (isSecondHalf(cell)) return false;
  return styleOf(cell) !== styleOf(before) || isSymbol(cell) || (isSpace(cell) && isSpace(next));
}

/**
 * Splits a row into ranges of columns, each to be written at its own position on an erased row. The spaces
 * after uncertain text come first, so that they cannot overwrite a letter that comes out wider.
 */
export function anchoredRanges(row: Row): [start: number, end: number][] {
  const ranges: [number, number][] = [];
  let column = 0;
  while (column < row.length) {
    const start = column;
    while (column < row.length - 1 && !isUncertain(row[column])) column++;
    do column++;
    while (column < row.length && !endsPhrase(row, column));
    const end = column;
    while (isSpace(row[column])) column++;
    ranges.push([start, end]);
    if (column > end) ranges.unshift([end, column]);
  }
  return ranges;
}
