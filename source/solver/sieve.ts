// Among a few secrets, a guess is about as good as the number of different replies that it can get.
// With a bit for each secret, a few operations count those, and most guesses are ruled out by the hundred.
import { countBits, digitAt, hasDigit, type Packed, withDigit } from './packed.js';
import type { Variant } from './variant.js';

/** A set of secrets is the bits of one integer. */
export const mostToSieve = 32;

/**
 * Returns up to `most` guesses that get at least `needed` different replies from `secrets`, a win included. Of
 * guesses that differ only in digits that no secret has, it returns one.
 */
export function sieve(
  { size, digits }: Variant,
  secrets: readonly Packed[],
  needed: number,
  most: number,
): Packed[] {
  const having = new Int32Array(10);
  const havingAt = new Int32Array(10 * size);
  secrets.forEach((secret, index) => {
    for (let place = 0; place < size; place++) {
      (having[digitAt(secret, place)] as number) |= 1 << index;
      (havingAt[10 * place + digitAt(secret, place)] as number) |= 1 << index;
    }
  });
  const absent = digits.reduce((set, digit) => (having[digit] === 0 ? set | (1 << digit) : set), 0);
  const everyone = (-1 >>> (mostToSieve - secrets.length)) | 0;
  const found: Packed[] = [];
  /** The secrets, grouped by how many of the chosen digits they have. */
  let groups: number[] = [];

  /** `ones` and `twos` are the two low bits of each secret's strikes so far, and `fours` the third. */
  function arrange(
    guess: Packed,
    place: number,
    left: number,
    ones: number,
    twos: number,
    fours: number,
  ): void {
    if (place === size) {
      const none = ~(ones | twos | fours);
      let replies = 0;
      for (let index = 0; index < groups.length; index++) {
        const group = groups[index] as number;
        const odd = group & ones;
        const even = group & ~ones;
        replies += Number((group & none) !== 0) + Number((odd & ~twos) !== 0);
        replies += Number((even & twos) !== 0) + Number((odd & twos) !== 0) + Number((even & fours) !== 0);
      }
      // The count above takes a win at five digits for one strike, so the win is added here.
      if (replies + Number((ones & fours) !== 0) >= needed) found.push(guess);
      return;
    }
    for (let options = left; options !== 0 && found.length < most; options &= options - 1) {
      const bit = options & -options;
      if (bit & absent && left & absent & (bit - 1)) continue;
      const digit = 31 - Math.clz32(bit);
      const strikes = havingAt[10 * place + digit] as number;
      const carry = ones & strikes;
      arrange(
        withDigit(guess, place, digit),
        place + 1,
        left ^ bit,
        ones ^ strikes,
        twos ^ carry,
        fours | (twos & carry),
      );
    }
  }

  /** `sharing[n]` is the secrets that have `n` of the digits chosen so far. */
  function choose(chosen: number, from: number, sharing: readonly number[]): void {
    if (sharing.length > size) {
      // Secrets with n digits in common can differ only by having from 0 to n strikes.
      const reach = sharing.reduce((sum, group, common) => sum + Math.min(countBits(group), common + 1), 0);
      groups = sharing.filter((group) => group !== 0);
      if (reach >= needed) arrange(0, 0, chosen, 0, 0, 0);
      return;
    }
    for (let digit = from; digit <= 9 - size + sharing.length && found.length < most; digit++) {
      if (hasDigit(absent, digit) && absent & ~chosen & ((1 << digit) - 1)) continue;
      const has = having[digit] as number;
      const next = [...sharing, 0].map(
        (group, common) => (group & ~has) | (common > 0 ? (sharing[common - 1] as number) & has : 0),
      );
      choose(chosen | (1 << digit), digit + 1, next);
    }
  }

  choose(0, digits[0] ?? 0, [everyone]);
  return found;
}
