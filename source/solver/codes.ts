import { allDigits, type Reply } from '../engines/baseball.js';

/**
 * A secret or a guess packed into one small integer, so that a reply takes a few bit operations.
 * The low nine bits say which digits occur. Above them are five places of four bits, the leftmost
 * highest, so codes of one size sort as their digits do.
 */
export type Code = number;

const digitBits = 9;
const digitMask = (1 << digitBits) - 1;
const lowBitOfEachPlace = 0x11111;

const shiftOf = (place: number): number => digitBits + 4 * (4 - place);

/** Places count from 0 at the left. A place beyond the code's size holds 0. */
export const digitAt = (code: Code, place: number): number => (code >> shiftOf(place)) & 0xf;

export const withDigit = (code: Code, place: number, digit: number): Code =>
  code | (digit << shiftOf(place)) | (1 << (digit - 1));

export const encode = (digits: string): Code =>
  [...digits].reduce((code, digit, place) => withDigit(code, place, Number(digit)), 0);

export function decode(code: Code): string {
  let number = 0;
  for (let place = 0; place < 5 && digitAt(code, place) > 0; place++) {
    number = number * 10 + digitAt(code, place);
  }
  return String(number);
}

const codesBySize = new Map<number, readonly Code[]>();

/** Every secret of `size` digits, ascending. */
export function allCodes(size: number): readonly Code[] {
  const known = codesBySize.get(size);
  if (known) return known;
  const codes: Code[] = [];
  const extend = (start: Code, place: number): void => {
    for (let digit = 1; digit <= allDigits.length; digit++) {
      if (start & (1 << (digit - 1))) continue;
      const code = withDigit(start, place, digit);
      if (place === size - 1) codes.push(code);
      else extend(code, place + 1);
    }
  };
  extend(0, 0);
  codesBySize.set(size, codes);
  return codes;
}

// A reply is numbered 6 × (places that differ) + (digits in common), which is the same sum at any size.
const radix = 6;
export const replyNumbers = radix * radix;
/** Every reply numbered below this is a win, as no place differs. */
export const firstMiss = radix;

export const numberOfReply = (size: number, { strikes, balls }: Reply): number =>
  radix * (size - strikes) + strikes + balls;

const countBits = (bits: number): number => (bits === 0 ? 0 : 1 + countBits(bits & (bits - 1)));
const bitCounts = Uint8Array.from({ length: digitMask + 1 }, (_, bits) => countBits(bits));

/** The number of the reply that `guess` gets from `secret`. */
export function replyNumber(secret: Code, guess: Code): number {
  let differing = (secret ^ guess) >> digitBits;
  differing |= differing >> 1;
  differing |= differing >> 2;
  // The multiplication adds the five low bits together in the top place.
  const places = (Math.imul(differing & lowBitOfEachPlace, lowBitOfEachPlace) >> 16) & 0xf;
  return radix * places + (bitCounts[secret & guess & digitMask] ?? 0);
}

/** The secrets that `guess` doesn't win against, grouped by its reply, in the order of their first members. */
export function split(secrets: readonly Code[], guess: Code): Code[][] {
  const groups = new Map<number, Code[]>();
  for (const secret of secrets) {
    if (secret === guess) continue;
    const reply = replyNumber(secret, guess);
    const group = groups.get(reply);
    if (group) group.push(secret);
    else groups.set(reply, [secret]);
  }
  return [...groups.values()];
}
