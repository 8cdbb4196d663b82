// The values that the sentence for each rule of deduction is built from. A reason has no full stop, because it
// is joined to its conclusion afterwards.
import type { CountRule, CountVerdict, PairRule } from '../../../solver/coach/steps.js';

export type GuessTerms = {
  readonly guess: string;
  /** The guess with its reply: `123 (1S 1B)`. */
  readonly clue: string;
  readonly strikes: number;
  readonly balls: number;
  /** How many of the secret's digits the guess holds. */
  readonly held: number;
};

export type Known = {
  readonly size: number;
  /** The known facts that the step uses, in words. It is empty if there are none. */
  readonly given: string;
  /** The digits that `given` speaks of, and those of them that it says are in and out. */
  readonly digits: readonly number[];
  readonly present: readonly number[];
  readonly absent: readonly number[];
};

/** `rest` are the digits of the guess that `given` says nothing of. */
export type CountTerms = GuessTerms & Known & { readonly rest: readonly number[] };

export type PairTerms = Known & {
  readonly one: GuessTerms;
  readonly other: GuessTerms;
  readonly shared: readonly number[];
  readonly onlyOne: readonly number[];
  readonly onlyOther: readonly number[];
  /** All the digits that can make up the difference between the two guesses. */
  readonly needed: readonly number[];
  /** The positions at which the two guesses differ. */
  readonly changed: readonly number[];
};

export type SumTerms = Known & {
  readonly sum: number;
  /** How many digits are still to be found, and what they must add up to. */
  readonly missing: number;
  readonly rest: number;
  readonly open: readonly number[];
  /** Each way to make `rest`, such as `5+9`. */
  readonly ways: readonly string[];
};

export type SecretRule = `secret-${CountVerdict}`;

export type Reasons = {
  readonly guess: Record<Exclude<CountRule, SecretRule>, (terms: CountTerms) => string>;
  readonly secret: Record<SecretRule, (terms: Known) => string>;
  readonly pair: Record<PairRule, (terms: PairTerms) => string>;
  readonly sum: Record<'sum' | 'no-sum', (terms: SumTerms) => string>;
  readonly reveal: (position: number, digit: number) => string;
  readonly updown: (position: number, number: number, answer: 'UP' | 'DOWN' | 'SAME') => string;
  readonly lastPlace: (digit: number, notAt: readonly number[]) => string;
  readonly nowhere: (digit: number) => string;
  readonly noPlace: (digit: number) => string;
  readonly lastDigit: (position: number, digit: number) => string;
  readonly noDigit: (position: number) => string;
  /** A conclusion for digits that cannot be balls, which is shorter than naming each cell. */
  readonly onlyAt: (cells: readonly { digit: number; position: number }[]) => string;
  readonly step: (reason: string, conclusion: string) => string;
  readonly link: (reason: string, conclusion: string) => string;
  readonly conflict: (reason: string, conclusion: string) => string;
};
