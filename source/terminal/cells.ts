import stringWidth from 'string-width';
import { graphemesOf } from '../text/names.js';
import { applyCode, codesOf, withoutColour } from './styles.js';
import { characterWidth, unknownWidth } from './widths.js';

/**
 * One column of the screen. Equal cells are `===`. A character of known width is a number: its code, with the
 * style in the upper 16 bits. Any other, such as an emoji, is a string: the style as one character, then its text.
 */
export type Cell = number | string;
export type Row = readonly Cell[];

export const blank: Cell = 0x20;
export const styleOf = (cell: Cell): number => (typeof cell === 'number' ? cell >>> 16 : cell.charCodeAt(0));
const textOf = (cell: Cell): string =>
  typeof cell === 'number' ? String.fromCharCode(cell & 0xffff) : cell.slice(1);

/** The second column of a wide character is a cell with no text. */
export const isSecondHalf = (cell: Cell | undefined): boolean =>
  typeof cell === 'number' && (cell & 0xffff) === 0;

function addGraphemes(cells: Cell[], text: string, style: number): void {
  for (const segment of graphemesOf(text)) {
    const width = stringWidth(segment);
    const code = segment.charCodeAt(0);
    const isKnown = segment.length === 1 && characterWidth(code) !== unknownWidth;
    if (width > 0) cells.push(isKnown ? (style << 16) | code : String.fromCharCode(style) + segment);
    for (let column = 1; column < width; column++) cells.push(style << 16);
  }
}

function addText(cells: Cell[], text: string, style: number): void {
  const start = cells.length;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const width = characterWidth(code);
    if (width === unknownWidth) {
      // This character may combine with the one before it, so the whole text is read again.
      cells.length = start;
      addGraphemes(cells, text, style);
      return;
    }
    cells.push((style << 16) | code);
    if (width > 1) cells.push(style << 16);
  }
}

/** The cells of a line, whose only escape sequences must be styles. */
export function toCells(line: string): Row {
  const cells: Cell[] = [];
  let style = 0;
  // Splitting gives texts at the even indexes, and the codes between them at the odd ones.
  line.split(/\x1b\[([\d;]*)m/).forEach((part, index) => {
    if (index % 2 === 0) addText(cells, part, style);
    else for (const code of part.split(';')) style = applyCode(style, Number(code));
  });
  return cells;
}

/** The text that draws the cells from `start` to `end`. It begins and ends in the default style. */
export function fromCells(cells: Row, start = 0, end = cells.length): string {
  let text = '';
  let style = 0;
  for (let column = start; column < end; column++) {
    const cell = cells[column] ?? blank;
    const next = styleOf(cell);
    if (next !== style) text += `\x1b[${style && next ? '0;' : ''}${codesOf(next)}m`;
    style = next;
    if (!isSecondHalf(cell)) text += textOf(cell);
  }
  return style ? `${text}\x1b[m` : text;
}

/** Roughly how many bytes it takes to send the cells from `start` to `end`, after the cell before them. */
export function estimateBytes(cells: Row, start: number, end: number): number {
  let bytes = 0;
  for (let column = start; column < end; column++) {
    const before = cells[column - 1] ?? blank;
    const cell = cells[column] ?? blank;
    bytes += typeof cell === 'number' && (cell & 0xffff) < 0x80 ? 1 : 3;
    if (styleOf(cell) !== styleOf(before)) bytes += 4;
  }
  return bytes;
}

export function uncoloured(cell: Cell): Cell {
  const style = withoutColour(styleOf(cell));
  return typeof cell === 'number'
    ? (style << 16) | (cell & 0xffff)
    : String.fromCharCode(style) + textOf(cell);
}
