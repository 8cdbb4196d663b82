import { allowedDigits } from '../engines/baseball.js';
import type { Rules } from '../engines/contract.js';
import { hasDigit, type Packed, withDigit } from './packed.js';

/** A variant is the solver's form of a set of rules. There is one object for each, so it can be a map's key. */
export type Variant = {
  readonly rules: Rules;
  readonly size: number;
  readonly digits: readonly number[];
  /** Every secret, ascending. They are the guesses too. */
  readonly secrets: readonly Packed[];
};

function createVariant(rules: Rules): Variant {
  const { size } = rules;
  const digits = [...allowedDigits(rules)].map(Number);
  const secrets: Packed[] = [];
  const extend = (start: Packed, place: number): void => {
    for (const digit of digits) {
      if (hasDigit(start, digit)) continue;
      if (place === size - 1) secrets.push(withDigit(start, place, digit));
      else extend(withDigit(start, place, digit), place + 1);
    }
  };
  extend(0, 0);
  return { rules, size, digits, secrets };
}

const variants = new Map<string, Variant>();

export function variantOf({ size, zero = false }: Rules): Variant {
  const key = `${size} ${zero}`;
  const variant = variants.get(key) ?? createVariant({ size, zero });
  variants.set(key, variant);
  return variant;
}
