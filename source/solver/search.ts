import { chanceCosts } from '../engines/baseball.js';
import { costOf, isGuess, type Move, split, tellsAnything } from './moves.js';
import { digitSum, type Packed } from './packed.js';
import { bestRated, rateChances, rateGuesses } from './rating.js';
import { mostToSieve, sieve } from './sieve.js';
import { distinctGuesses } from './symmetry.js';
import { floorTotal } from './totals.js';
import type { Variant } from './variant.js';

/** What is still open in a game: its secrets, the points to spend, and how many guesses it may take at most. */
export type Position = {
  readonly secrets: readonly Packed[];
  readonly points: number;
  readonly turns: number;
};

export function positionOf(secrets: readonly Packed[], points = 0): Position {
  return { secrets, points, turns: Infinity };
}

/** The positions that `move` can lead to. */
export function positionsAfter({ secrets, points, turns }: Position, move: Move): Position[] {
  const left = { points: points - costOf(move), turns: isGuess(move) ? turns - 1 : turns };
  return split(secrets, move).map((group) => ({ secrets: group, points: left.points, turns: left.turns }));
}

/** A move, and the total of the best play found that starts with it. */
export type Plan = { readonly move: Move; readonly total: number };

type SearchLimits = {
  /** About how many replies may be worked out. Counting work, not time, gives the same answer on any machine. */
  readonly work?: number;
  /** How many of the best-rated guesses, and chances of each kind, to try. Fewer than all prove nothing. */
  readonly width?: (position: Position) => number;
};

/** With more secrets than this, the work that a player would wait for hardly ever settles a position. */
const reach: Readonly<Record<number, number>> = { 3: 504, 4: 130, 5: 70 };
export const withinReach = ({ size }: Variant, { length }: readonly Packed[]): boolean =>
  length <= (reach[size] ?? 0);

/** The most ways in which the chances that are left can be answered, taken together. */
function waysToAnswer({ digits }: Variant, { secrets, points }: Position): number {
  if (points === 0) return 1;
  const withoutSum = (left: number): number =>
    digits.length ** Math.floor(left / chanceCosts.reveal) * 3 ** (left % chanceCosts.reveal);
  return Math.max(withoutSum(points), new Set(secrets.map(digitSum)).size * withoutSum(points - 1));
}

/** The `width` best-rated chances of each kind. Ratings can't compare kinds, as they leave different points. */
export function chancesToTry(variant: Variant, { secrets, points }: Position, width: number): Move[] {
  const taken = { sum: 0, reveal: 0, updown: 0 };
  return rateChances(variant, secrets, points)
    .map(({ move }) => move)
    .filter(({ kind }) => taken[kind]++ < width);
}

/** If a finding has a move, `total` is the least possible. If not, `total` is only a lower bound. */
type Finding = { readonly move?: Move; readonly total: number };

/** Branch and bound over the ways to play on. A search remembers the positions that it has been through. */
export function startSearch(variant: Variant, { work = Infinity, width = () => Infinity }: SearchLimits) {
  const findings = new Map<string, Finding>();
  let workLeft = work;

  const floorOf = (position: Position): number =>
    floorTotal(variant.size, position.secrets.length, waysToAnswer(variant, position));

  function follow(position: Position, move: Move, limit: number): number {
    workLeft -= 20 * position.secrets.length + 400;
    const next = positionsAfter(position, move);
    next.sort((one, other) => other.secrets.length - one.secrets.length);
    const floors = next.map(floorOf);
    let total = floors.reduce((sum, floor) => sum + floor, isGuess(move) ? position.secrets.length : 0);
    for (const [index, each] of next.entries()) {
      if (total >= limit) break;
      const others = total - (floors[index] as number);
      total = others + solve(each, limit - others).total;
    }
    return total;
  }

  /** The guesses that might get below `limit`, and perhaps some more. */
  function guessesBelow({ secrets, points }: Position, limit: number): readonly Packed[] {
    const count = secrets.length;
    workLeft -= 10 * variant.secrets.length;
    if (points > 0 || count > mostToSieve || limit > 3 * count)
      return distinctGuesses(variant, secrets, points);
    // A guess that can't win and gets r replies finds at best r secrets with two guesses, the rest with three.
    const needed = 3 * count - limit + 1;
    return [...secrets, ...sieve(variant, secrets, needed, needed === count ? 1 : Infinity)];
  }

  function explore(position: Position, limit: number): Finding {
    const { secrets, points } = position;
    const count = secrets.length;
    const most = width(position);
    let best: Finding = { total: limit };
    const consider = (move: Move): void => {
      const total = workLeft < 0 ? Infinity : follow(position, move, best.total);
      if (total < best.total) best = { move, total };
    };

    if (points > 0) {
      workLeft -= 50 * (20 * count + 400);
      const floor = floorOf(position);
      for (const chance of chancesToTry(variant, position, most)) if (best.total > floor) consider(chance);
      if (best.total <= 2 * count - 1) return best;
    }
    if (count <= mostToSieve) {
      workLeft -= count * (count + 100) + 1000;
      const { move, floor } = bestRated(variant, secrets, secrets);
      if (points > 0 || floor < best.total) consider(move);
      // Only a secret that tells all the others apart gets below this, and it would have been rated best.
      if (best.total <= 2 * count - Math.sign(points)) return best;
    }
    if (workLeft < 0) return best;

    const guesses = guessesBelow(position, best.total);
    workLeft -= guesses.length * (count + 40);
    // A rating's floor ignores chances, so it is no bound while points are left.
    const floorLimit = points > 0 ? Infinity : best.total;
    for (const { move, floor } of rateGuesses(variant, secrets, guesses, { most, limit: floorLimit })) {
      if ((points > 0 || floor < best.total) && tellsAnything(secrets, move)) consider(move);
    }
    return best;
  }

  /** Finds the least total if it is below `limit`. Once the work has run out, findings mean nothing. */
  function solve(position: Position, limit: number): Finding {
    const { secrets, points, turns } = position;
    if (turns < (points > 0 ? 1 : Math.min(2, secrets.length))) return { total: Infinity };
    if (secrets.length <= (points > 0 ? 1 : 2)) return { move: secrets[0], total: 2 * secrets.length - 1 };
    const key = `${turns} ${points} ${secrets.join()}`;
    const known = findings.get(key) ?? { total: floorOf(position) };
    if (known.move !== undefined || known.total >= limit) return known;
    const found = explore(position, limit);
    findings.set(key, found);
    return found;
  }

  // Both methods return `undefined` if the work runs out before the answer is settled.
  return {
    best(position: Position): Plan | undefined {
      const { move, total } = solve(position, Infinity);
      return workLeft < 0 || move === undefined ? undefined : { move, total };
    },
    /** Returns the least total that starts with `move`, or any number from `limit` up once it must reach that. */
    totalAfter(position: Position, move: Move, limit = Infinity): number | undefined {
      const total = follow(position, move, limit);
      return workLeft < 0 ? undefined : total;
    },
  };
}
