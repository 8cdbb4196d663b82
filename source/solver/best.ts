import type { Clue } from '../engines/baseball.js';
import type { Rules } from '../engines/contract.js';
import { secretsLeft } from './candidates.js';
import { spellMove } from './moves.js';
import { likelyBestMove } from './playout.js';
import { likelyBest } from './rating.js';
import { positionOf, startSearch, withinReach } from './search.js';
import { variantOf } from './variant.js';

/** A search with points gets more work, because only `solve` asks for one, and it can wait longer than a hint. */
const work = { withoutPoints: 10_000_000, withPoints: 100_000_000 };

/**
 * The move that finishes soonest on average: proven where a short search settles it, else the likeliest.
 * It may be a guess that can't be the answer or, with points, a chance. There is none if no secret fits.
 */
export function bestMove(rules: Rules, clues: readonly Clue[], points = 0): string | undefined {
  const variant = variantOf(rules);
  const secrets = secretsLeft(variant, clues);
  const [lowest] = secrets;
  if (lowest === undefined) return undefined;
  // Every strategy opens this way, because all first guesses are alike and Sum is by far the best chance.
  if (secrets.length === variant.secrets.length) return points > 0 ? 'sum' : spellMove(lowest);

  const position = positionOf(secrets, points);
  const search = startSearch(variant, { work: points > 0 ? work.withPoints : work.withoutPoints });
  const proven = withinReach(variant, secrets) ? search.best(position) : undefined;
  const best = proven ?? (points > 0 ? likelyBestMove(variant, position) : likelyBest(variant, secrets));
  return spellMove(best.move);
}
