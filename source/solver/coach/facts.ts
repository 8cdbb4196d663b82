/** A fact says whether a digit is in the secret or, with a position counted from 1, whether it stands there. */
export type Fact = { readonly digit: number; readonly position?: number; readonly holds: boolean };

export const isIn = (digit: number): Fact => ({ digit, holds: true });
export const isOut = (digit: number): Fact => ({ digit, holds: false });
export const isAt = (digit: number, position: number): Fact => ({ digit, position, holds: true });
export const isNotAt = (digit: number, position: number): Fact => ({ digit, position, holds: false });

export const opposite = (fact: Fact): Fact => ({ ...fact, holds: !fact.holds });

export const positionsOf = (size: number): number[] => [1, 2, 3, 4, 5].slice(0, size);

export const isTrueOf = (secret: string, { digit, position, holds }: Fact): boolean =>
  (position ? Number(secret[position - 1]) === digit : secret.includes(String(digit))) === holds;

/** Whether `other` follows from `fact` alone. */
export function implies(fact: Fact, other: Fact): boolean {
  const sameDigit = fact.digit === other.digit;
  const samePosition = fact.position === other.position;
  if (sameDigit && samePosition) return fact.holds === other.holds;
  if (!fact.position) return sameDigit && !fact.holds && !other.holds;
  if (!fact.holds) return false;
  // A digit in its place is in the secret, stands nowhere else, and leaves that place to no other.
  return other.position ? !other.holds && (sameDigit || samePosition) : sameDigit && other.holds;
}
