// How many secrets are left says little about a chance's worth: a sum, for one, leaves every order of the
// digits open. So where a search would take too long, chances are compared by playing on, quickly.
import { isGuess, type Move } from './moves.js';
import { bestRated, byTotal, likelyBest, rateChances, sample } from './rating.js';
import { chancesToTry, type Plan, type Position, positionsAfter } from './search.js';
import { floorTotal } from './totals.js';
import type { Variant } from './variant.js';

const guessesTried = 30;

const quickGuess = (variant: Variant, { secrets }: Position): Move =>
  bestRated(variant, secrets, sample(secrets, guessesTried)).move;

function playOn(variant: Variant, position: Position): number {
  const { secrets, points } = position;
  if (secrets.length <= (points > 0 ? 1 : 2)) return floorTotal(variant.size, secrets.length);
  const chance = points > 0 ? rateChances(variant, secrets, points)[0]?.move : undefined;
  return playOut(variant, position, chance ?? quickGuess(variant, position));
}

/** Returns the total of `move` and hasty play after it. It exceeds the least total by much the same for any move. */
export const playOut = (variant: Variant, position: Position, move: Move): number =>
  positionsAfter(position, move).reduce(
    (total, next) => total + playOn(variant, next),
    isGuess(move) ? position.secrets.length : 0,
  );

/** The move that plays out best: a chance of some kind, or a guess that keeps the points for later. */
export function likelyBestMove(variant: Variant, position: Position): Plan {
  const planOf = (move: Move): Plan => ({ move, total: playOut(variant, position, move) });
  const [chance] = chancesToTry(variant, position, 1).map(planOf).sort(byTotal);
  const guess = planOf(quickGuess(variant, position));
  return chance && chance.total <= guess.total
    ? chance
    : { ...guess, move: likelyBest(variant, position.secrets).move };
}
