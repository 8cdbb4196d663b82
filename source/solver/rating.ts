import { countSecrets } from '../engines/baseball.js';
import { type Code, firstMiss, replyNumber, replyNumbers } from './codes.js';
import { distinctGuesses } from './symmetry.js';

/**
 * A guess, and the guesses that it takes to find each of a set of secrets by starting with it, added up.
 * Totals are whole where they are exact, so they compare safely; an average is the total over the count.
 */
export type Choice = { readonly guess: Code; readonly total: number };

/** A choice judged only by how many secrets each reply leaves. The true total is never below `floor`. */
export type Rating = Choice & { readonly floor: number };

/** The least total for `count` secrets: one found by the first guess, one for each reply by the second, … */
export function floorTotal(size: number, count: number): number {
  // Of all pairs of strikes and balls, one wins, and one strike short of that there can be no ball.
  const replies = ((size + 1) * (size + 2)) / 2 - 2;
  let total = 0;
  for (let left = count, found = 1; left > 0; left -= found, found *= replies) total += left;
  return total;
}

/** What good play averages from the start of a game. Apart from par, so that strategies don't depend on it. */
const wholeGame: Readonly<Record<number, number>> = { 3: 4.64, 4: 4.93, 5: 5.42 };

/** Fitted to the Ace's positions at all three sizes, which it matches to about a tenth of a guess. */
const growth = (count: number): number => Math.log(1 + (count - 2) / 10);

/** The usual total for `count` secrets: a curve that is exact for one or two, and ends at a whole game. */
function usualTotal(size: number, count: number): number {
  if (count <= 2) return floorTotal(size, count);
  const share = growth(count) / growth(countSecrets(size));
  return 2 * count - 1 + count * ((wholeGame[size] ?? 2) - 2) * share;
}

type Totals = { readonly usual: Float64Array; readonly floor: Int32Array };
const totalsBySize = new Map<number, Totals>();

function totalsFor(size: number): Totals {
  const known = totalsBySize.get(size);
  if (known) return known;
  const length = countSecrets(size) + 1;
  const totals = { usual: new Float64Array(length), floor: new Int32Array(length) };
  for (let count = 0; count < length; count++) {
    totals.usual[count] = usualTotal(size, count);
    totals.floor[count] = floorTotal(size, count);
  }
  totalsBySize.set(size, totals);
  return totals;
}

const tally = new Int32Array(replyNumbers);

/** The solver spends nearly all its time here, hence the plain loops and the one shared tally. */
function rateOne(secrets: readonly Code[], guess: Code, totals: Totals): Rating {
  for (let index = 0; index < secrets.length; index++) {
    const reply = replyNumber(secrets[index] as Code, guess);
    tally[reply] = (tally[reply] as number) + 1;
  }
  let total = secrets.length;
  let floor = secrets.length;
  for (let reply = 0; reply < replyNumbers; reply++) {
    const count = reply < firstMiss ? 0 : (tally[reply] as number);
    tally[reply] = 0;
    total += totals.usual[count] as number;
    floor += totals.floor[count] as number;
  }
  return { guess, total, floor };
}

export const rate = (size: number, secrets: readonly Code[], guess: Code): Rating =>
  rateOne(secrets, guess, totalsFor(size));

export function rateAll(size: number, secrets: readonly Code[], guesses: readonly Code[]): Rating[] {
  const totals = totalsFor(size);
  return guesses.map((guess) => rateOne(secrets, guess, totals));
}

export const byTotal = (one: Choice, other: Choice): number => one.total - other.total;

export const lowest = (ratings: readonly Rating[]): Rating =>
  ratings.reduce((best, rating) => (rating.total < best.total ? rating : best));

/** How many replies one round of `likelyBest` may work out, which bounds its time in any position. */
const roundWork = 3_000_000;

/** An even sample. Steps of the golden ratio can't fall in with the period of a sorted list, as a stride can. */
const sample = (secrets: readonly Code[], length: number): Code[] =>
  Array.from(
    { length },
    (_, index) => secrets[Math.floor(((index * 0.618034) % 1) * secrets.length)] as Code,
  );

/** The guess with the best rating. Where there is too much to rate, a sample of secrets picks a shortlist. */
export function likelyBest(size: number, secrets: readonly Code[]): Choice {
  let guesses = distinctGuesses(size, secrets);
  if (guesses.length * secrets.length > 2 * roundWork) {
    guesses = rateAll(size, sample(secrets, Math.floor(roundWork / guesses.length)), guesses)
      .sort(byTotal)
      .slice(0, Math.floor(roundWork / secrets.length))
      .map(({ guess }) => guess);
  }
  return lowest(rateAll(size, secrets, guesses));
}
