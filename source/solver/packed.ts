import type { Reply } from '../engines/baseball.js';

/**
 * A secret or a guess packed into one small integer, so that a reply takes a few bit operations.
 * The low ten bits say which digits occur. Above them are five places of four bits, the leftmost
 * highest, so that secrets of one size sort as their digits do. A place holds its digit plus one.
 */
export type Packed = number;

export const mostPlaces = 5;
const digitBits = 10;
const digitMask = (1 << digitBits) - 1;
const lowBitOfEachPlace = 0x11111;

const shiftOf = (place: number): number => digitBits + 4 * (mostPlaces - 1 - place);

/** Places count from 0 at the left. A place beyond the last gives -1. */
export const digitAt = (packed: Packed, place: number): number => ((packed >> shiftOf(place)) & 0xf) - 1;

export const hasDigit = (packed: Packed, digit: number): boolean => (packed & (1 << digit)) !== 0;

export const withDigit = (packed: Packed, place: number, digit: number): Packed =>
  packed | ((digit + 1) << shiftOf(place)) | (1 << digit);

export const pack = (digits: string): Packed =>
  [...digits].reduce((packed, digit, place) => withDigit(packed, place, Number(digit)), 0);

export function unpack(packed: Packed): string {
  let digits = '';
  for (let place = 0; place < mostPlaces && digitAt(packed, place) >= 0; place++) {
    digits += digitAt(packed, place);
  }
  return digits;
}

export function digitSum(packed: Packed): number {
  let sum = 0;
  for (let place = 0; place < mostPlaces; place++) sum += Math.max(0, digitAt(packed, place));
  return sum;
}

// A reply is numbered 6 × (places that differ) + (digits in common), which is the same sum at any size.
const radix = mostPlaces + 1;

export const numberOfReply = (size: number, { strikes, balls }: Reply): number =>
  radix * (size - strikes) + strikes + balls;

export const countBits = (bits: number): number => (bits === 0 ? 0 : 1 + countBits(bits & (bits - 1)));
const bitCounts = Uint8Array.from({ length: digitMask + 1 }, (_, bits) => countBits(bits));

/** The number of the reply that `guess` gets from `secret`. */
export function replyNumber(secret: Packed, guess: Packed): number {
  let differing = (secret ^ guess) >> digitBits;
  differing |= differing >> 1;
  differing |= differing >> 2;
  // The multiplication adds the five low bits together in the top place.
  const places = (Math.imul(differing & lowBitOfEachPlace, lowBitOfEachPlace) >> 16) & 0xf;
  return radix * places + (bitCounts[secret & guess & digitMask] ?? 0);
}
