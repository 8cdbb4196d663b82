import { hasDigit, type Packed, withDigit } from './packed.js';

/** How a game differs from ours without chances: whether 0 is a digit, and the points left to spend. */
export type Options = { readonly zero?: boolean; readonly points?: number };

/** One form of the game. There is one object for each, so it can be the key of a table. */
export type Variant = {
  readonly size: number;
  readonly digits: readonly number[];
  /** Every secret, ascending. They are the guesses too. */
  readonly secrets: readonly Packed[];
};

function createVariant(size: number, zero: boolean): Variant {
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].slice(zero ? 0 : 1);
  const secrets: Packed[] = [];
  const extend = (start: Packed, place: number): void => {
    for (const digit of digits) {
      if (hasDigit(start, digit)) continue;
      if (place === size - 1) secrets.push(withDigit(start, place, digit));
      else extend(withDigit(start, place, digit), place + 1);
    }
  };
  extend(0, 0);
  return { size, digits, secrets };
}

const variants = new Map<string, Variant>();

export function variantOf(size: number, { zero = false }: Options = {}): Variant {
  const key = `${size} ${zero}`;
  const variant = variants.get(key) ?? createVariant(size, zero);
  variants.set(key, variant);
  return variant;
}
