import type { Rules } from '../../engines/contract.js';
import { digitAt, type Packed } from '../packed.js';
import { countDigits, type DigitSet, digitsIn, has, only } from './digit-set.js';
import { type Fact, isAt, isIn, isNotAt, isOut, opposite, positionsOf } from './facts.js';

/** What is known of the secret: the cells of the notes, and which digits are in it or not. */
export type Knowledge = {
  readonly size: number;
  readonly digits: DigitSet;
  readonly present: DigitSet;
  readonly absent: DigitSet;
  /** For each place from the left, the digits that may stand there. */
  readonly possible: readonly DigitSet[];
  /** For each place, the digit that is known to stand there, if any. */
  readonly placed: readonly DigitSet[];
};

export function knowNothing({ size, zero }: Rules): Knowledge {
  const digits = zero ? 0b11111_11111 : 0b11111_11110;
  const places = positionsOf(size);
  return {
    size,
    digits,
    present: 0,
    absent: 0,
    possible: places.map(() => digits),
    placed: places.map(() => 0),
  };
}

export const possibleAt = ({ possible }: Knowledge, position: number): DigitSet =>
  possible[position - 1] ?? 0;
export const placedAt = ({ placed }: Knowledge, position: number): DigitSet => placed[position - 1] ?? 0;

export function learn(knowledge: Knowledge, facts: readonly Fact[]): Knowledge {
  const { size, digits } = knowledge;
  const possible = knowledge.possible.slice();
  const placed = knowledge.placed.slice();
  let { present, absent } = knowledge;
  for (const { digit, position, holds } of facts) {
    if (holds) present |= only(digit);
    else if (!position) absent |= only(digit);
    if (holds && !position) continue;
    for (let place = 0; place < size; place++) {
      const isHere = !position || position === place + 1;
      if (holds && isHere) possible[place] = placed[place] = only(digit);
      else if (holds || isHere) possible[place] = (possible[place] ?? 0) & ~only(digit);
    }
  }
  return { size, digits, present, absent, possible, placed };
}

export function knows(knowledge: Knowledge, { digit, position, holds }: Fact): boolean {
  if (!position) return has(holds ? knowledge.present : knowledge.absent, digit);
  return holds ? has(placedAt(knowledge, position), digit) : !has(possibleAt(knowledge, position), digit);
}

export const isOpen = (knowledge: Knowledge, fact: Fact): boolean =>
  !knows(knowledge, fact) && !knows(knowledge, opposite(fact));

/** Lists every fact that could be stated of a secret, true or not. The most informative come first. */
export function everyFact({ size, digits }: Knowledge): Fact[] {
  const inEachCell = (fact: typeof isAt): Fact[] =>
    positionsOf(size).flatMap((position) => digitsIn(digits).map((digit) => fact(digit, position)));
  return [
    ...digitsIn(digits).map(isOut),
    ...inEachCell(isAt),
    ...digitsIn(digits).map(isIn),
    ...inEachCell(isNotAt),
  ];
}

/** The secret, once every place has its digit. */
export const answerIn = ({ placed }: Knowledge): string | undefined =>
  placed.includes(0) ? undefined : placed.flatMap(digitsIn).join('');

/** The same game, with nothing known of its secret. */
export const forget = ({ size, digits }: Knowledge): Knowledge => knowNothing({ size, zero: has(digits, 0) });

/** All that is true of every one of `secrets`. Hints use it to check marks and save searches, never as a reason. */
export function sharedBy(rules: Rules, secrets: readonly Packed[]): Knowledge {
  const { size, digits } = knowNothing(rules);
  const possible = positionsOf(size).map(() => 0);
  let present = digits;
  for (const secret of secrets) {
    let used = 0;
    for (let place = 0; place < size; place++) {
      const digit = only(digitAt(secret, place));
      possible[place] = (possible[place] ?? 0) | digit;
      used |= digit;
    }
    present &= used;
  }
  const absent = possible.reduce((unused, set) => unused & ~set, digits);
  return {
    size,
    digits,
    present,
    absent,
    possible,
    placed: possible.map((set) => (countDigits(set) === 1 ? set : 0)),
  };
}
