// The rules of usage that all commands share. Each command's own are in `grammar/`.
import manifest from '../../package.json' with { type: 'json' };
import { print } from '../terminal/print.js';
import { languages } from '../text/language.js';
import { type Arguments, type Flag, spell, takesValue } from './arguments.js';
import { misuse } from './failure.js';
import { menu } from './grammar/games.js';
import { type Action, worksHere } from './grammar/grammar.js';
import { grammars } from './grammar/index.js';
import { oneOf, read } from './grammar/values.js';
import { helpLines } from './help.js';

const commonFlags: readonly Flag[] = ['lang', 'plain', 'ascii', 'dataDir'];

/** Gives what the arguments ask for, or throws the reason that they are wrong usage. */
export function parseCommand(given: Arguments, isHosted: boolean): Action {
  const { flags, unknown } = given;
  const [name, ...words] = given.words;
  if (isHosted && flags.has('dataDir')) misuse((t) => t.notHosted('--data-dir'));
  if (unknown) misuse((t) => t.unknownFlag(unknown));
  const grammar = name === undefined ? menu : (grammars.get(name) ?? misuse((t) => t.unknownCommand(name)));
  for (const [flag, values] of flags) {
    if (takesValue(flag) && !values[0]) misuse((t) => t.noValue(spell(flag)));
    if (values.length > 1) misuse((t) => t.repeated(spell(flag)));
  }
  read(given, 'lang', oneOf(languages));
  if (flags.has('help'))
    return async ({ connection, text }) => print(connection, helpLines(await text(), isHosted));
  if (flags.has('version')) return ({ connection }) => print(connection, [manifest.version]);

  if (name && !worksHere(grammar, isHosted))
    misuse((t) => (isHosted ? t.notHosted(name) : t.onlyHosted(name, given.words.join(' '))));
  const stray = [...flags.keys()].find((flag) => ![...commonFlags, ...(grammar.flags ?? [])].includes(flag));
  if (stray) misuse((t) => (name ? t.strayFlag(spell(stray), name) : t.needsCommand(spell(stray))));
  const extra = words[grammar.words ?? 0];
  if (extra !== undefined) misuse((t) => t.strayArgument(extra));
  return grammar.parse(given, words);
}
