import { countSecrets } from '../engines/baseball.js';
import { type Code, decode } from './codes.js';
import { par } from './par.js';
import { type Choice, likelyBest, rate } from './rating.js';
import { startSearch, tellsAnything, withinReach } from './search.js';

/** What can be said of a guess before its reply is known. */
export type Merit = {
  /** From 0 to 100: a point off for each hundredth of a guess that it loses to the best found. */
  skill: number;
  /** The guesses that it takes to finish on average, this one included, with good play afterwards. */
  expected: number;
  /** There exactly when skill is below 100. */
  better?: { guess: string; expected: number };
  /** Whether a complete search settled these figures. Otherwise they are estimates. */
  exact: boolean;
};

/** Estimates that are closer than this many guesses don't show which of the two is better. */
const estimateMargin = 0.02;

function compare(count: number, total: number, best: Choice, exact: boolean): Merit {
  const expected = total / count;
  const loss = (total - best.total) / count;
  if (loss <= (exact ? 0 : estimateMargin)) return { skill: 100, expected, exact };
  const skill = Math.min(99, Math.round(100 * (1 - loss)));
  return { skill, expected, better: { guess: decode(best.guess), expected: best.total / count }, exact };
}

/** Studies a position once, with at most about `work` for its search, to grade any guess made there. */
export function graderFor(size: number, secrets: readonly Code[], work: number): (guess: Code) => Merit {
  const count = secrets.length;
  // All first guesses are alike. The tests run the search that proves par at 3 digits.
  if (count === countSecrets(size)) {
    return () => ({ skill: 100, expected: par('baseball', size), exact: size === 3 });
  }

  const search = startSearch(size, { work });
  const proven = withinReach(size, count) ? search.best(secrets) : undefined;
  const best = proven ?? likelyBest(size, secrets);
  // No guess is worse than one that tells nothing, which costs each secret one more guess.
  const wasted = best.total + count;

  return (guess) => {
    if (!tellsAnything(secrets, guess)) return compare(count, wasted, best, proven !== undefined);
    const settled = proven && search.totalAfter(secrets, guess);
    if (settled !== undefined) return compare(count, settled, best, true);
    // Rating both guesses the same way cancels most of the error in their difference.
    const loss = rate(size, secrets, guess).total - rate(size, secrets, best.guess).total;
    const total = Math.min(wasted, best.total + (proven ? Math.max(0, loss) : loss));
    return compare(count, total, best, false);
  };
}
