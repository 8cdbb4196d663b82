// Reads the flags that make a game's rules.
import type { OptionName, RuleOptions } from '../../engines/contract.js';
import { engineOf, type GameName } from '../../engines/games.js';
import type { Mode } from '../../engines/modes.js';
import { badOption, inningsRange, optionsOf } from '../../engines/options.js';
import { optionMessages } from '../../text/options.js';
import { type Arguments, type Flag, spell } from '../arguments.js';
import { usageError } from '../failure.js';
import { between, type Reader, readFlag, withParser } from './values.js';

const flagOf: Readonly<Record<OptionName, Flag>> = { zero: 'zero', innings: 'innings', signs: 'clues' };

/** Throws for a flag that does not go with `what`, with the reason if it is a rule option. */
export function refuseFlag(flag: Flag, what: string): never {
  const option = (Object.keys(flagOf) as OptionName[]).find((name) => flagOf[name] === flag);
  return usageError((t) => {
    const refusal = t.strayFlag(spell(flag), what);
    return option ? `${refusal} ${optionMessages[t.language].reasons[option]}` : refusal;
  });
}

export function readOptions(given: Arguments, game: GameName, mode: Mode): RuleOptions {
  const innings = readFlag(given, 'innings', between(inningsRange.least, inningsRange.most));
  const options = optionsOf({ zero: given.flags.has('zero'), innings, signs: given.flags.has('clues') });
  const bad = badOption(game, mode, options);
  return bad ? refuseFlag(flagOf[bad], game) : options;
}

export const secretReader = (game: GameName, options: RuleOptions): Reader<string> =>
  withParser((text) => engineOf(game).parseSecret(text, options));
