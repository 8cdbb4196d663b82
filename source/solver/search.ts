import { allCodes, type Code, replyNumber, replyNumbers, split } from './codes.js';
import { byTotal, type Choice, floorTotal, lowest, type Rating, rate, rateAll } from './rating.js';
import { distinctGuesses } from './symmetry.js';

export type Limits = {
  /** How many replies may be worked out. Counting work, not time, gives the same answer on any machine. */
  readonly work?: number;
  /** How many of the best-rated guesses to try in the position asked about. Fewer than all prove nothing. */
  readonly firstWidth?: number;
  /** The same for the positions that follow it. */
  readonly laterWidth?: number;
};

/** Both give `undefined` if the work runs out before the answer is settled. */
export type Search = {
  /** A guess with the least total, among ways to play that never take more than `turns` guesses. */
  best(secrets: readonly Code[], turns?: number): Choice | undefined;
  /** The least total that starts with `guess`. */
  totalAfter(secrets: readonly Code[], guess: Code): number | undefined;
};

/** With more secrets than this, the work that a player would wait for hardly ever settles a position. */
const reach: Readonly<Record<number, number>> = { 3: 504, 4: 130, 5: 70 };
export const withinReach = (size: number, count: number): boolean => count <= (reach[size] ?? 0);

/** Up to this many secrets, one of them is so often the best guess that it is tried before rating the rest. */
const fewSecrets = 30;

/** With a guess, `total` is the least there is. Without, it is only known that none is lower. */
type Finding = { readonly guess?: Code; readonly total: number };

/** Branch and bound over the ways to play on. A search remembers the positions that it has been through. */
export function startSearch(size: number, limits: Limits): Search {
  const { work = Infinity, firstWidth = Infinity, laterWidth = Infinity } = limits;
  const findings = new Map<string, Finding>();
  let workLeft = work;

  /** The total that starts with a guess, or any number from `limit` up once it is sure to reach that. */
  function follow(secrets: readonly Code[], { guess, floor }: Rating, limit: number, turns: number): number {
    workLeft -= 10 * (secrets.length + replyNumbers);
    let total = floor;
    for (const group of split(secrets, guess).sort((one, other) => other.length - one.length)) {
      if (total >= limit) break;
      const others = total - floorTotal(size, group.length);
      total = others + solve(group, limit - others, turns - 1).total;
    }
    return total;
  }

  function ratingsOf(secrets: readonly Code[], guesses: readonly Code[]): Rating[] {
    workLeft -= guesses.length * (secrets.length + replyNumbers);
    return rateAll(size, secrets, guesses);
  }

  /** The most promising guesses first, without those that can't get below `limit`. */
  function shortlist(secrets: readonly Code[], limit: number, width: number): Rating[] {
    workLeft -= 10 * allCodes(size).length;
    const ratings = ratingsOf(secrets, distinctGuesses(size, secrets))
      .filter(({ floor }) => floor < limit)
      .sort(byTotal);
    if (width === Infinity) return ratings;
    // Guesses rated exactly alike are mostly one guess in disguise, and would crowd out the rest.
    return ratings.filter(({ total }, index) => total !== ratings[index - 1]?.total).slice(0, width);
  }

  function explore(secrets: readonly Code[], limit: number, turns: number, width: number): Finding {
    let best: Finding = { total: limit };
    const consider = (rating: Rating): void => {
      if (rating.floor >= best.total || workLeft < 0 || !tellsAnything(secrets, rating.guess)) return;
      const total = follow(secrets, rating, best.total, turns);
      if (total < best.total) best = { guess: rating.guess, total };
    };
    if (secrets.length <= fewSecrets) {
      consider(lowest(ratingsOf(secrets, secrets)));
      // Only a secret that tells all the others apart gets below this, and it would have been rated best.
      if (best.total <= 2 * secrets.length) return best;
    }
    if (workLeft >= 0) shortlist(secrets, best.total, width).forEach(consider);
    return best;
  }

  /** Finds the least total if it is below `limit`. Once the work has run out, findings mean nothing. */
  function solve(secrets: readonly Code[], limit: number, turns: number): Finding {
    if (turns < Math.min(2, secrets.length)) return { total: Infinity };
    const floor = floorTotal(size, secrets.length);
    if (secrets.length <= 2) return { guess: secrets[0], total: floor };
    const key = `${turns}:${secrets.join()}`;
    const known = findings.get(key) ?? { total: floor };
    if (known.guess !== undefined || known.total >= limit) return known;
    const found = explore(secrets, limit, turns, laterWidth);
    findings.set(key, found);
    return found;
  }

  return {
    best(secrets, turns = Infinity) {
      const { guess, total } = explore(secrets, Infinity, turns, firstWidth);
      return workLeft < 0 || guess === undefined ? undefined : { guess, total };
    },
    totalAfter(secrets, guess) {
      const total = follow(secrets, rate(size, secrets, guess), Infinity, Infinity);
      return workLeft < 0 ? undefined : total;
    },
  };
}

/** Whether `guess` can win or get more than one reply. A guess that can do neither is a wasted turn. */
export function tellsAnything(secrets: readonly Code[], guess: Code): boolean {
  const reply = replyNumber(secrets[0] ?? guess, guess);
  return secrets.some((secret) => secret === guess || replyNumber(secret, guess) !== reply);
}
