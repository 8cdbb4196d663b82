import { type Clue, secretAt } from '../engines/baseball.js';
import { candidateCodes } from './candidates.js';
import { decode } from './codes.js';
import { likelyBest } from './rating.js';
import { startSearch, withinReach } from './search.js';

const work = 5_000_000;

/**
 * The guess that finishes soonest on average: proven where a short search settles it, else the best rated.
 * It may be one that can't be the answer. There is none if no secret fits the clues.
 */
export function bestGuess(size: number, clues: readonly Clue[]): string | undefined {
  // All first guesses are alike.
  if (clues.length === 0) return secretAt(size, 0);
  const secrets = candidateCodes(size, clues);
  if (secrets.length === 0) return undefined;
  const proven = withinReach(size, secrets.length) ? startSearch(size, { work }).best(secrets) : undefined;
  return decode((proven ?? likelyBest(size, secrets)).guess);
}
