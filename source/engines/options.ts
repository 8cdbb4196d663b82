// The rule options, and where each makes sense.
import type { OptionName, RuleOptions, Rules } from './contract.js';
import { engineOf, type GameName } from './games.js';
import { type Mode, modeRules } from './modes.js';

export const inningsRange = { least: 3, most: 20, usual: 9 } as const;

/** Returns only the options that are on, always in the same order, so that equal rules have one form. */
export const optionsOf = ({ zero, innings, signs }: RuleOptions): RuleOptions => ({
  ...(zero && { zero }),
  ...(innings !== undefined && { innings }),
  ...(signs && { signs }),
});

/** Returns the rules with one option switched on or off. Innings are switched on at their usual number. */
export function toggleOption(rules: Rules, name: OptionName): Rules {
  const on = name === 'innings' ? inningsRange.usual : true;
  return { size: rules.size, ...optionsOf({ ...rules, [name]: rules[name] ? undefined : on }) };
}

export const hasOptions = (rules: RuleOptions): boolean => Object.keys(optionsOf(rules)).length > 0;

/** Returns the first option that this game cannot have in this mode, or whose value is out of range. */
export function badOption(game: GameName, mode: Mode, options: RuleOptions): OptionName | undefined {
  const { innings = inningsRange.usual } = options;
  if (!Number.isInteger(innings) || innings < inningsRange.least || innings > inningsRange.most)
    return 'innings';
  const names = Object.keys(optionsOf(options)) as OptionName[];
  return names.find(
    (name) => !engineOf(game).options.includes(name) || !modeRules[mode].options.includes(name),
  );
}
