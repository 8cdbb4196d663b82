// Notes are a position-by-digit grid, written row by row as one character for each cell.

import { allowedDigits, type Clue } from '../../engines/baseball.js';
import type { Rules } from '../../engines/contract.js';
import { type Fact, implies, isAt, isNotAt, positionsOf } from '../../solver/coach/facts.js';
import { saidOutright } from '../../solver/coach/outright.js';

export const marks = { blank: '.', out: 'x', sure: 'o' } as const;
type Mark = (typeof marks)[keyof typeof marks];

const digitsOf = (rules: Rules): number[] => [...allowedDigits(rules)].map(Number);

export function markAt(notes: string, rules: Rules, position: number, digit: number): Mark {
  const digits = allowedDigits(rules);
  const mark = notes.charAt((position - 1) * digits.length + digits.indexOf(String(digit)));
  return mark === marks.out || mark === marks.sure ? mark : marks.blank;
}

const fill = (rules: Rules, mark: (position: number, digit: number) => Mark): string =>
  positionsOf(rules.size)
    .flatMap((position) => digitsOf(rules).map((digit) => mark(position, digit)))
    .join('');

/** The digits that are ruled out at every position. */
export function ruledOutDigits(notes: string, rules: Rules): string {
  const positions = positionsOf(rules.size);
  const isOut = (digit: string): boolean =>
    positions.every((at) => markAt(notes, rules, at, Number(digit)) === marks.out);
  return [...allowedDigits(rules)].filter(isOut).join('');
}

const nextMark = { '.': marks.out, x: marks.sure, o: marks.blank } as const;

/** Turns one cell from blank to ruled out to sure, and back to blank. */
export const cycleCell = (notes: string, rules: Rules, position: number, digit: number): string =>
  fill(rules, (row, column) => {
    const mark = markAt(notes, rules, row, column);
    return row === position && column === digit ? nextMark[mark] : mark;
  });

/** Rules a digit out at every position, or clears it if it is ruled out everywhere already. */
export function toggleDigit(notes: string, rules: Rules, digit: number): string {
  const paint = (mark: Mark): string =>
    fill(rules, (row, column) => (column === digit ? mark : markAt(notes, rules, row, column)));
  return paint(marks.out) === notes ? paint(marks.blank) : paint(marks.out);
}

/** Returns the notes that follow from the secrets that are still possible. */
export const deduceNotes = (rules: Rules, possible: readonly string[]): string =>
  fill(rules, (position, digit) => {
    const isThere = (secret: string): boolean => Number(secret[position - 1]) === digit;
    if (!possible.some(isThere)) return marks.out;
    return possible.every(isThere) ? marks.sure : marks.blank;
  });

/** Returns the deduced notes, with the player's own marks in the cells that those leave blank. */
export const overlayNotes = (rules: Rules, deduced: string, own: string): string =>
  fill(rules, (position, digit) => {
    const mark = markAt(deduced, rules, position, digit);
    return mark === marks.blank ? markAt(own, rules, position, digit) : mark;
  });

/** Returns the fact that each mark claims. */
export const factsIn = (notes: string, rules: Rules): Fact[] =>
  positionsOf(rules.size).flatMap((position) =>
    digitsOf(rules).flatMap((digit) => {
      const mark = markAt(notes, rules, position, digit);
      return mark === marks.blank ? [] : { digit, position, holds: mark === marks.sure };
    }),
  );

/** Marks all that the facts settle. That a digit is in, without its place, makes no mark. */
export const withFacts = (notes: string, rules: Rules, facts: readonly Fact[]): string =>
  fill(rules, (position, digit) => {
    const settles = (cell: Fact): boolean => facts.some((fact) => implies(fact, cell));
    if (settles(isAt(digit, position))) return marks.sure;
    return settles(isNotAt(digit, position)) ? marks.out : markAt(notes, rules, position, digit);
  });

export const withoutCells = (notes: string, rules: Rules, cells: readonly Fact[]): string =>
  fill(rules, (position, digit) =>
    cells.some((cell) => cell.position === position && cell.digit === digit)
      ? marks.blank
      : markAt(notes, rules, position, digit),
  );

/** Adds to the notes what each clue says outright. */
export function withPlainFacts(notes: string, rules: Rules, clues: readonly Clue[]): string {
  const facts = new Map(
    clues.flatMap((clue) => saidOutright(clue)).map((fact) => [`${fact.digit} ${fact.position}`, fact]),
  );
  return facts.size > 0 ? withFacts(notes, rules, [...facts.values()]) : notes;
}
