// Every changed row of every frame passes through here, so a cell is a number wherever it can be.
import stringWidth from 'string-width';
import { segment, simpleWidth } from './graphemes.js';
import { afterCode, codesOf, withoutColour } from './styles.js';

/**
 * One column of a line; equal cells are `===`. A simple character is its code, with the style in the upper
 * 16 bits. Any other, such as an emoji, is its text, after one character whose code is the style.
 */
export type Cell = number | string;

/** A row of the screen, as styled text or already in cells. */
export type Line = string | readonly Cell[];

export const blank: Cell = 0x20;
const styleOf = (cell: Cell): number => (typeof cell === 'number' ? cell >>> 16 : cell.charCodeAt(0));

/** A wide character is followed by a cell with no text. */
export const isSecondHalf = (cell: Cell | undefined): boolean =>
  typeof cell === 'number' && (cell & 0xffff) === 0;

const [esc, zero, semicolon, letterM] = [0x1b, 0x30, 0x3b, 0x6d];

/** A stretch of text that is not all simple is left to the libraries. */
function addGraphemes(cells: Cell[], text: string, style: number): void {
  for (const { segment: grapheme } of segment(text)) {
    const width = stringWidth(grapheme);
    const code = grapheme.charCodeAt(0);
    const isSimple = grapheme.length === 1 && simpleWidth(code) > 0;
    if (width > 0) cells.push(isSimple ? (style << 16) | code : String.fromCharCode(style) + grapheme);
    if (width > 1) cells.push(style << 16);
  }
}

/** The only escape sequences that a line may hold are styles. */
export function toCells(line: string): Cell[] {
  const cells: Cell[] = [];
  let style = 0;
  for (let at = 0; at < line.length; ) {
    if (line.charCodeAt(at) === esc) {
      let code = 0;
      let next = 0;
      for (at += 2; next !== letterM && at < line.length; ) {
        next = line.charCodeAt(at++);
        if (next !== semicolon && next !== letterM) code = code * 10 + next - zero;
        else {
          style = afterCode(style, code);
          code = 0;
        }
      }
      continue;
    }
    const start = at;
    const before = cells.length;
    const found = line.indexOf('\x1b', at);
    const end = found < 0 ? line.length : found;
    for (; at < end; at++) {
      const code = line.charCodeAt(at);
      const width = simpleWidth(code);
      if (width < 0) break;
      cells.push((style << 16) | code);
      if (width > 1) cells.push(style << 16);
    }
    if (at === end) continue;
    cells.length = before;
    addGraphemes(cells, line.slice(start, end), style);
    at = end;
  }
  return cells;
}

/** Where `fromCells` gathers its text. A new array would be copied several times as it grew. */
const units: number[] = [];

function addUnits(text: string, length: number): number {
  for (let at = 0; at < text.length; at++) units[length + at] = text.charCodeAt(at);
  return length + text.length;
}

/** Text that draws the cells from `start` to `end`, beginning and ending in the default style. */
export function fromCells(cells: readonly Cell[], start = 0, end = cells.length): string {
  let length = 0;
  let style = 0;
  for (let column = start; column < end; column++) {
    const cell = cells[column];
    if (cell === undefined) continue;
    const next = styleOf(cell);
    if (next !== style) {
      length = addUnits(style && next ? '\x1b[0;' : '\x1b[', length);
      length = addUnits(codesOf(next), length);
      units[length++] = letterM;
      style = next;
    }
    if (typeof cell === 'string') length = addUnits(cell.slice(1), length);
    else if (cell & 0xffff) units[length++] = cell & 0xffff;
  }
  if (style) length = addUnits('\x1b[m', length);
  return String.fromCharCode(...units.slice(0, length));
}

/** Roughly what it takes to send the cells from `start` to `end`, after the one before them. */
export function bytesOf(cells: readonly Cell[], start: number, end: number): number {
  let bytes = 0;
  for (let column = start; column < end; column++) {
    const before = cells[column - 1] ?? blank;
    const cell = cells[column] ?? blank;
    bytes += typeof cell === 'number' && (cell & 0xffff) < 0x80 ? 1 : 3;
    if (styleOf(cell) !== styleOf(before)) bytes += 4;
  }
  return bytes;
}

export const textOf = (line: Line): string => (typeof line === 'string' ? line : fromCells(line));

export function uncoloured(cell: Cell): Cell {
  const style = withoutColour(styleOf(cell));
  return typeof cell === 'number'
    ? (style << 16) | (cell & 0xffff)
    : String.fromCharCode(style) + cell.slice(1);
}
