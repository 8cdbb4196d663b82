import stringWidth from 'string-width';
import { isSimple, segment } from './graphemes.js';
import { createMemo } from './memo.js';

/** One column of a line. A wide character is followed by a cell with no text. */
export type Cell = {
  readonly text: string;
  /** The SGR codes in force, sorted and joined by `;`, so that equal styles are equal strings. */
  readonly style: string;
};

export const blank: Cell = { text: ' ', style: '' };

const isForeground = (code: number): boolean => (code >= 30 && code <= 39) || (code >= 90 && code <= 97);
const isBackground = (code: number): boolean => isForeground(code - 10);
const isColour = (code: number): boolean => isForeground(code) || isBackground(code);
const isOff = (code: number): boolean =>
  code === 0 || (code >= 22 && code <= 29) || code === 39 || code === 49;

function replaces(code: number, earlier: number): boolean {
  if (isForeground(code)) return isForeground(earlier);
  if (isBackground(code)) return isBackground(earlier);
  // 22 ends both bold and dim; each other attribute is ended by its own code plus 20.
  return code === 0 || code === earlier || code === earlier + 20 || (code === 22 && earlier === 1);
}

const styles = createMemo<string>(500);

/** The style left by a run of SGR codes. Only the 16 colours occur, as chalk's level is fixed. */
function styleOf(sequence: string): string {
  let active: number[] = [];
  for (const code of sequence.split(';').map(Number)) {
    active = active.filter((earlier) => !replaces(code, earlier));
    if (!isOff(code)) active.push(code);
  }
  return active.sort().join(';');
}

const widths = createMemo<number>(1000);
const sgr = /\x1b\[([\d;]*)m/;

/** With `colour` off, bold, dim and inverse remain: the text cursor is drawn in inverse. */
export function toCells(line: string, colour = true): Cell[] {
  const cells: Cell[] = [];
  let style = '';
  line.split(sgr).forEach((part, index) => {
    if (index % 2 === 1) {
      const codes = colour ? [part] : part.split(';').filter((code) => !isColour(Number(code)));
      if (codes.length > 0) style = styles(`${style};${codes.join(';')}`, styleOf);
      return;
    }
    for (const text of isSimple(part) ? part : Array.from(segment(part), (each) => each.segment)) {
      const width = widths(text, stringWidth);
      if (width > 0) cells.push({ text, style });
      if (width > 1) cells.push({ text: '', style });
    }
  });
  return cells;
}

/** Text that draws the cells, starting and ending in the default style. */
export function fromCells(cells: readonly Cell[]): string {
  let line = '';
  let style = '';
  for (const cell of cells) {
    if (cell.style !== style) line += `\x1b[${style && cell.style ? '0;' : ''}${cell.style}m`;
    style = cell.style;
    line += cell.text;
  }
  return style ? `${line}\x1b[m` : line;
}
