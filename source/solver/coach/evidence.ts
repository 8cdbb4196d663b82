import type { ChanceClue, Clue } from '../../engines/baseball.js';
import { type DigitSet, setOf } from './digit-set.js';

/** A guess and its reply, in the form that the rules count with. */
export type Guess = {
  readonly index: number;
  readonly digits: readonly number[];
  readonly set: DigitSet;
  readonly strikes: number;
  readonly balls: number;
  /** How many of the secret's digits the guess holds. */
  readonly held: number;
};

export type ChanceEvidence = ChanceClue & { readonly index: number };
export type Evidence = { readonly guesses: readonly Guess[]; readonly chances: readonly ChanceEvidence[] };

export function gatherEvidence(clues: Iterable<readonly [index: number, clue: Clue]>): Evidence {
  const guesses: Guess[] = [];
  const chances: ChanceEvidence[] = [];
  for (const [index, clue] of clues) {
    if (clue.kind === 'guess') {
      const digits = [...clue.guess].map(Number);
      const { strikes, balls } = clue.reply;
      guesses.push({ index, digits, set: setOf(digits), strikes, balls, held: strikes + balls });
    } else chances.push({ ...clue, index });
  }
  return { guesses, chances };
}

export const positionIn = (guess: Guess, digit: number): number => guess.digits.indexOf(digit) + 1;
