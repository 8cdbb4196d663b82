// A search too wide to finish is narrowed in two rounds: many moves are tried with quick play after them,
// and only the few that do best are played out with the same care.
import { isGuess, type Move, tellsAnything } from '../../source/solver/moves.js';
import { byTotal, rateGuesses } from '../../source/solver/rating.js';
import {
  chancesToTry,
  type Plan,
  type Position,
  positionsAfter,
  startSearch,
} from '../../source/solver/search.js';
import { mostToSieve } from '../../source/solver/sieve.js';
import { distinctGuesses } from '../../source/solver/symmetry.js';
import type { Variant } from '../../source/solver/variant.js';

export type Effort = {
  /** How many of the best-rated moves enter the first round. */
  readonly entrants: number;
  /** How many of them reach the second. */
  readonly finalists: number;
  /** How many moves quick play tries in a position of many secrets, and in one of few. */
  readonly quick: readonly [many: number, few: number];
};

export function startPlanner(
  variant: Variant,
  { entrants, finalists, quick: [many, few] }: Effort,
): (position: Position) => Plan | undefined {
  const search = startSearch(variant, {
    width: ({ secrets }) => (secrets.length > mostToSieve ? many : few),
  });
  const plans = new Map<string, Plan | undefined>();

  function firstRound(position: Position): Plan[] {
    const { secrets, points } = position;
    const ratings = rateGuesses(variant, secrets, distinctGuesses(variant, secrets, points), {
      most: entrants,
    });
    const guesses = ratings.map(({ move }) => move).filter((move) => tellsAnything(secrets, move));
    let leaders: Plan[] = [];
    for (const move of [...chancesToTry(variant, position, entrants), ...guesses]) {
      const limit = leaders[finalists - 1]?.total ?? Infinity;
      const total = search.totalAfter(position, move, limit) ?? Infinity;
      if (total < limit) leaders = [...leaders, { move, total }].sort(byTotal).slice(0, finalists);
    }
    return leaders;
  }

  const playOut = (position: Position, move: Move): Plan => ({
    move,
    total: positionsAfter(position, move).reduce(
      (total, next) => total + (plan(next)?.total ?? Infinity),
      isGuess(move) ? position.secrets.length : 0,
    ),
  });

  function plan(position: Position): Plan | undefined {
    const { secrets, points, turns } = position;
    if (secrets.length <= mostToSieve) return search.best(position);
    const key = `${turns} ${points} ${secrets.join()}`;
    if (!plans.has(key)) {
      plans.set(
        key,
        firstRound(position)
          .map(({ move }) => playOut(position, move))
          .sort(byTotal)[0],
      );
    }
    return plans.get(key);
  }

  return plan;
}
