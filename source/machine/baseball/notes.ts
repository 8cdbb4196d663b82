// Notes are a position-by-digit grid, written row by row as one character for each cell.

import { allDigits, type Clue } from '../../engines/baseball.js';
import { type Fact, implies, isAt, isNotAt } from '../../solver/coach/facts.js';
import { saidOutright } from '../../solver/coach/outright.js';

export const marks = { blank: '.', out: 'x', sure: 'o' } as const;
export type Mark = (typeof marks)[keyof typeof marks];

const cellOf = (position: number, digit: number): number => (position - 1) * allDigits.length + digit - 1;

export function markAt(notes: string, position: number, digit: number): Mark {
  const mark = notes.charAt(cellOf(position, digit));
  return mark === marks.out || mark === marks.sure ? mark : marks.blank;
}

function fill(size: number, mark: (position: number, digit: number) => Mark): string {
  const row = (position: number): string =>
    [...allDigits].map((digit) => mark(position, Number(digit))).join('');
  return Array.from({ length: size }, (_, index) => row(index + 1)).join('');
}

/** The digits that are ruled out at every position. */
export function ruledOutDigits(notes: string, size: number): string {
  const positions = Array.from({ length: size }, (_, index) => index + 1);
  const isOut = (digit: string): boolean =>
    positions.every((at) => markAt(notes, at, Number(digit)) === marks.out);
  return [...allDigits].filter(isOut).join('');
}

const nextMark = { '.': marks.out, x: marks.sure, o: marks.blank } as const;

/** Turns one cell from blank to ruled out to sure, and back to blank. */
export const cycleCell = (notes: string, size: number, position: number, digit: number): string =>
  fill(size, (row, column) => {
    const mark = markAt(notes, row, column);
    return row === position && column === digit ? nextMark[mark] : mark;
  });

/** Rules a digit out at every position, or clears it if it is ruled out everywhere already. */
export function toggleDigit(notes: string, size: number, digit: number): string {
  const paint = (mark: Mark): string =>
    fill(size, (row, column) => (column === digit ? mark : markAt(notes, row, column)));
  return paint(marks.out) === notes ? paint(marks.blank) : paint(marks.out);
}

/** The grid that follows from the secrets still possible. */
export const deduceNotes = (size: number, possible: readonly string[]): string =>
  fill(size, (position, digit) => {
    const isThere = (secret: string): boolean => Number(secret[position - 1]) === digit;
    if (!possible.some(isThere)) return marks.out;
    return possible.every(isThere) ? marks.sure : marks.blank;
  });

/** The player's own marks, wherever the deduced grid has none. */
export const overlayNotes = (size: number, deduced: string, own: string): string =>
  fill(size, (position, digit) => {
    const mark = markAt(deduced, position, digit);
    return mark === marks.blank ? markAt(own, position, digit) : mark;
  });

/** Each mark, as the fact that it claims. */
export const factsIn = (notes: string): Fact[] =>
  [...notes].flatMap((mark, cell) => {
    const [position, digit] = [Math.floor(cell / allDigits.length) + 1, (cell % allDigits.length) + 1];
    return mark === marks.out || mark === marks.sure ? { digit, position, holds: mark === marks.sure } : [];
  });

/** Marks all that the facts settle. That a digit is in, without its place, makes no mark. */
export const withFacts = (notes: string, size: number, facts: readonly Fact[]): string =>
  fill(size, (position, digit) => {
    const settles = (cell: Fact): boolean => facts.some((fact) => implies(fact, cell));
    if (settles(isAt(digit, position))) return marks.sure;
    return settles(isNotAt(digit, position)) ? marks.out : markAt(notes, position, digit);
  });

export const withoutCells = (notes: string, size: number, cells: readonly Fact[]): string =>
  fill(size, (position, digit) =>
    cells.some((cell) => cell.position === position && cell.digit === digit)
      ? marks.blank
      : markAt(notes, position, digit),
  );

/** Automatic notes: adds what each clue says outright. */
export function withPlainFacts(notes: string, size: number, clues: readonly Clue[]): string {
  const facts = new Map(
    clues.flatMap((clue) => saidOutright(clue)).map((fact) => [`${fact.digit} ${fact.position}`, fact]),
  );
  return facts.size > 0 ? withFacts(notes, size, [...facts.values()]) : notes;
}
