import type { ChanceMove } from '../engines/baseball.js';
import { chancesFor, split } from './moves.js';
import { digitAt, mostPlaces, type Packed } from './packed.js';
import { distinctGuesses } from './symmetry.js';
import { totalsFor, usualTotal } from './totals.js';
import type { Variant } from './variant.js';

/** A guess judged only by how many secrets each reply leaves. Its true total is never below `floor`. */
export type Rating = {
  readonly move: Packed;
  readonly total: number;
  readonly floor: number;
  /** Guesses whose replies leave equally many secrets share a shape. Most are the same guess relabelled. */
  readonly shape: number;
};

// Here a reply is numbered as the sum of what each digit of the guess scores.
const ball = 1;
const strike = mostPlaces + 2;
const secretsPerWord = 4;

/** For each place and digit of a guess, a row with what it scores against each secret, a byte for each. */
function scoreRows(size: number, secrets: readonly Packed[], words: number): Int32Array {
  const rows = new Int32Array(mostPlaces * 11 * words);
  secrets.forEach((secret, index) => {
    for (let home = 0; home < size; home++) {
      for (let place = 0; place < size; place++) {
        const at = (place * 11 + digitAt(secret, home) + 1) * words + (index >> 2);
        rows[at] = (rows[at] as number) + ((place === home ? strike : ball) << (8 * (index & 3)));
      }
    }
  });
  return rows;
}

function losingReplies(size: number): number[] {
  const replies: number[] = [];
  for (let strikes = 0; strikes < size; strikes++) {
    for (let balls = 0; strikes + balls <= size; balls++) replies.push(strikes * strike + balls * ball);
  }
  return replies;
}

/**
 * The `most` best-rated guesses, best first, without those whose floor reaches `limit`.
 * The solver spends most of its time here, hence the plain loops, and four replies worked out at once.
 */
export function rateGuesses(
  variant: Variant,
  secrets: readonly Packed[],
  guesses: readonly Packed[],
  { most = Infinity, limit = Infinity } = {},
): Rating[] {
  const { usual, floor: floors } = totalsFor(variant);
  const words = Math.ceil(secrets.length / secretsPerWord);
  const rows = scoreRows(variant.size, secrets, words);
  const replies = losingReplies(variant.size);
  const tally = new Int32Array(mostPlaces * strike + 1);
  const rowOf = (guess: Packed, place: number): number => (place * 11 + digitAt(guess, place) + 1) * words;
  let ratings: Rating[] = [];
  let worstKept = Infinity;

  for (const move of guesses) {
    const first = rowOf(move, 0);
    const second = rowOf(move, 1);
    const third = rowOf(move, 2);
    const fourth = rowOf(move, 3);
    const fifth = rowOf(move, 4);
    // The bytes that fill up the last word look like outs.
    tally[0] = secrets.length - secretsPerWord * words;
    for (let word = 0; word < words; word++) {
      const four =
        (rows[first + word] as number) +
        (rows[second + word] as number) +
        (rows[third + word] as number) +
        (rows[fourth + word] as number) +
        (rows[fifth + word] as number);
      (tally[four & 0xff] as number)++;
      (tally[(four >> 8) & 0xff] as number)++;
      (tally[(four >> 16) & 0xff] as number)++;
      (tally[four >> 24] as number)++;
    }
    let total = secrets.length;
    let floor = secrets.length;
    let shape = 0;
    for (let index = 0; index < replies.length; index++) {
      const reply = replies[index] as number;
      const count = tally[reply] as number;
      tally[reply] = 0;
      total += usual[count] as number;
      floor += floors[count] as number;
      shape = (Math.imul(shape, 31) + count) | 0;
    }
    if (floor >= limit || total >= worstKept) continue;
    ratings.push({ move, total, floor, shape });
    if (ratings.length < 2 * most) continue;
    ratings = bestOf(ratings, most);
    worstKept = ratings[most - 1]?.total ?? Infinity;
  }
  return bestOf(ratings, most);
}

export const byTotal = (one: { total: number }, other: { total: number }): number => one.total - other.total;

/** When only some ratings are kept, each shape is taken once, so that equivalent guesses do not crowd out others. */
function bestOf(ratings: Rating[], most: number): Rating[] {
  ratings.sort(byTotal);
  if (most === Infinity) return ratings;
  const shapes = new Set<number>();
  return ratings.filter(({ shape }) => !shapes.has(shape) && shapes.add(shape)).slice(0, most);
}

export function bestRated(variant: Variant, secrets: readonly Packed[], guesses: readonly Packed[]): Rating {
  const [best] = rateGuesses(variant, secrets, guesses, { most: 1 });
  if (!best) throw new RangeError('There is no guess to rate');
  return best;
}

type ChanceRating = { readonly move: ChanceMove; readonly total: number };

/** The chances that `points` pay for and that tell anything, judged as guesses are, best first. */
export function rateChances(variant: Variant, secrets: readonly Packed[], points: number): ChanceRating[] {
  const ratings = chancesFor(variant, points).flatMap((move) => {
    const groups = split(secrets, move);
    const total = groups.reduce((sum, { length }) => sum + usualTotal(variant, length), 0);
    return groups.length > 1 ? [{ move, total }] : [];
  });
  return ratings.sort(byTotal);
}

/** How many replies one round of `likelyBest` may work out, which bounds its time in any position. */
const roundWork = 3_000_000;

/**
 * Returns an even sample. It steps by the golden ratio, because a fixed stride could match a sorted list's
 * period.
 */
export const sample = (secrets: readonly Packed[], length: number): readonly Packed[] =>
  secrets.length <= length
    ? secrets
    : Array.from(
        { length },
        (_, index) => secrets[Math.floor(((index * 0.618034) % 1) * secrets.length)] as Packed,
      );

/** The guess with the best rating. Where there is too much to rate, a sample of secrets picks a shortlist. */
export function likelyBest(variant: Variant, secrets: readonly Packed[]): Rating {
  const guesses = distinctGuesses(variant, secrets);
  if (guesses.length * secrets.length <= 2 * roundWork) return bestRated(variant, secrets, guesses);
  const some = sample(secrets, Math.floor(roundWork / guesses.length));
  const shortlist = rateGuesses(variant, some, guesses, { most: Math.floor(roundWork / secrets.length) });
  const shortlisted = shortlist.map(({ move }) => move);
  return bestRated(variant, secrets, shortlisted);
}
