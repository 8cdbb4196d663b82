// A game's rules as its row holds them. Equal rules have equal text, so SQL can group by them.
import type { Rules } from '../../engines/contract.js';

export const rulesToText = ({ size, zero }: Rules): string =>
  JSON.stringify({ size, zero: zero || undefined });

/** Returns nothing for text that this version would not have written. */
export function rulesFromText(text: string): Rules | undefined {
  try {
    const rules: Rules = JSON.parse(text);
    return rulesToText(rules) === text ? rules : undefined;
  } catch {
    return undefined;
  }
}
