/** A set of digits as bits, digit 0 lowest. Bits are fast, and one supposition tries thousands of sets. */
export type DigitSet = number;

const everyDigit = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export const only = (digit: number): DigitSet => 1 << digit;
export const has = (set: DigitSet, digit: number): boolean => (set & only(digit)) !== 0;
export const setOf = (digits: readonly number[]): DigitSet =>
  digits.reduce((set, digit) => set | only(digit), 0);

const members = Array.from({ length: 1 << everyDigit.length }, (_, set) =>
  everyDigit.filter((digit) => has(set, digit)),
);

/** Lists the digits in ascending order. */
export const digitsIn = (set: DigitSet): readonly number[] => members[set] ?? [];
export const countDigits = (set: DigitSet): number => digitsIn(set).length;
export const sumOf = (set: DigitSet): number => digitsIn(set).reduce((sum, digit) => sum + digit, 0);

export const everySet: readonly DigitSet[] = [...members.keys()];
