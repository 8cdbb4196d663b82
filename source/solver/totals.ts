// A total is the guesses that it takes to find each of a set of secrets, added up. Totals are whole where
// they are exact, so they compare safely; an average is the total over the count.
import type { Variant } from './variant.js';

/**
 * The least total for `count` secrets: one found by the first guess, one for each reply by the second, …
 * Chances that can be answered in `ways` ways multiply each of those numbers.
 */
export function floorTotal(size: number, count: number, ways = 1): number {
  // Of all pairs of strikes and balls, one wins, and one strike short of that there can be no ball.
  const replies = ((size + 1) * (size + 2)) / 2 - 2;
  let total = 0;
  for (let left = count, found = ways; left > 0; left -= found, found *= replies) total += left;
  return total;
}

/** The guesses that good play averages, by the count of secrets. Par is derived from this, so it cannot be used. */
const wholeGame: Readonly<Record<number, number>> = {
  504: 4.64,
  720: 4.97,
  3024: 4.93,
  5040: 5.21,
  15120: 5.42,
  30240: 5.68,
};

/** This curve is fitted to the Ace's positions at all three sizes, and matches them to about a tenth of a guess. */
const growth = (count: number): number => Math.log(1 + (count - 2) / 10);

/** The usual total for `count` secrets: a curve that is exact for one or two, and ends at a whole game. */
export function usualTotal({ size, secrets }: Variant, count: number): number {
  if (count <= 2) return floorTotal(size, count);
  const share = growth(count) / growth(secrets.length);
  return 2 * count - 1 + count * ((wholeGame[secrets.length] ?? 2) - 2) * share;
}

/** These tables hold the usual and the least total for each count of secrets. */
type Totals = { readonly usual: Float64Array; readonly floor: Int32Array };
const tables = new Map<Variant, Totals>();

export function totalsFor(variant: Variant): Totals {
  const known = tables.get(variant);
  if (known) return known;
  const length = variant.secrets.length + 1;
  const totals = { usual: new Float64Array(length), floor: new Int32Array(length) };
  for (let count = 0; count < length; count++) {
    totals.usual[count] = usualTotal(variant, count);
    totals.floor[count] = floorTotal(variant.size, count);
  }
  tables.set(variant, totals);
  return totals;
}
