// A game's rules as its row holds them. Equal rules have equal text, so SQL can group by them.
import type { RuleOptions, Rules } from '../../engines/contract.js';
import { optionsOf } from '../../engines/options.js';

export const rulesToText = (rules: Rules): string =>
  JSON.stringify({ size: rules.size, ...optionsOf(rules) });

/** Returns nothing for text that this version would not have written. */
export function rulesFromText(text: string): Rules | undefined {
  try {
    const rules: Rules = JSON.parse(text);
    return rulesToText(rules) === text ? rules : undefined;
  } catch {
    return undefined;
  }
}

/** An SQL expression for a row's options alone, as JSON. Rules that cannot be read give NULL. */
export const optionsColumn = "iif(json_valid(rules), json_remove(rules, '$.size'), NULL)";

export const optionsFromText = (text = '{}'): RuleOptions => optionsOf(JSON.parse(text) ?? {});
