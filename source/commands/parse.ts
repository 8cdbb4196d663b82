// Turns arguments into one command, or throws the reason that they are wrong usage.
import { type GuessClue, parseSecret, parseSize } from '../engines/baseball.js';
import { parseBridge, parseLength } from '../engines/bridge.js';
import { parseCode } from '../engines/challenge-code.js';
import type { Result } from '../engines/contract.js';
import { clean } from '../engines/input.js';
import type { GameName } from '../engines/modes.js';
import { levels } from '../engines/versus.js';
import type { Opening } from '../machine/start.js';
import { type ClueRefusal, parseClue } from '../solver/clue.js';
import { languages } from '../text/language.js';
import { type Arguments, type Flag, takesValue } from './arguments.js';
import { misuse } from './failure.js';

export type Command =
  | { readonly name: 'help' | 'version' }
  | { readonly name: 'app'; readonly opening: Opening }
  | { readonly name: 'export'; readonly number?: number }
  | { readonly name: 'import'; readonly file: string }
  | { readonly name: 'solve'; readonly size?: number; readonly clues: GuessClue[]; readonly json: boolean }
  | { readonly name: 'tree'; readonly size: number }
  | { readonly name: 'serve'; readonly host?: string; readonly port?: number; readonly maxPlayers?: number };

export type CommandOf<Name extends Command['name']> = Extract<Command, { name: Name }>;

/** Reads a value, or throws. `what` is how the value was given, for the message. */
type Reader<Value> = (text: string, what: string) => Value;

const byRule =
  <Value>(parse: (text: string) => Result<Value, ClueRefusal>): Reader<Value> =>
  (text, what) => {
    const parsed = parse(text);
    if (parsed.ok) return parsed.value;
    return misuse((t) => `${what}: ${{ ...t.notices.refusals(0), ...t.refusals }[parsed.reason]}`);
  };

const oneOf =
  <Value extends string>(values: readonly Value[]): Reader<Value> =>
  (text, what) =>
    values.find((value) => value === clean(text)) ?? misuse((t) => `${what}: ${t.oneOf(values)}`);

const between =
  (least: number, most: number): Reader<number> =>
  (text, what) => {
    const value = /^\d+$/.test(clean(text)) ? Number(clean(text)) : Number.NaN;
    return value >= least && value <= most ? value : misuse((t) => `${what}: ${t.between(least, most)}`);
  };

function read<Value>({ flags }: Arguments, flag: Flag, reader: Reader<Value>): Value | undefined {
  const text = flags.get(flag)?.[0];
  return text === undefined ? undefined : reader(text, `--${flag} ${text}`);
}

const digits = (given: Arguments): number | undefined => read(given, 'digits', byRule(parseSize));
const app = (opening: Opening): Command => ({ name: 'app', opening });

function newGame(game: GameName, sizeFlag: Flag, size?: number, secret?: string): Command {
  if (!secret) return app({ at: game, size });
  if (size && size !== secret.length) misuse((t) => t.disagree(`--${sizeFlag} ${size}`, '--secret'));
  return app({ at: 'puzzle', puzzle: { game, secret }, mode: 'practice' });
}

function solve(given: Arguments, words: readonly string[]): Command {
  const size = digits(given);
  if (given.flags.has('tree')) {
    if (words[0]) misuse((t) => t.disagree('--tree', words.join(' ')));
    return { name: 'tree', size: size ?? misuse((t) => t.needs('--tree', '--digits')) };
  }
  // An unquoted `1234=1S 2B` reaches us as two words.
  const texts = words.length > 0 ? words.join('\0').split(/\0(?=[^\0]*[=＝]|\d{3})/) : [];
  const clues = texts.map((text) => text.replaceAll('\0', ' ')).map((text) => byRule(parseClue)(text, text));
  const wanted = size ?? clues[0]?.guess.length;
  const odd = clues.find(({ guess }) => guess.length !== wanted);
  if (odd) misuse((t) => t.differentLengths(size ? `--digits ${size}` : `${clues[0]?.guess}`, odd.guess));
  return { name: 'solve', size: wanted, clues, json: given.flags.has('json') };
}

type Grammar = {
  readonly flags?: readonly Flag[];
  /** How many words may follow the command's name. */
  readonly words?: number;
  build(given: Arguments, words: readonly string[]): Command;
};

const everywhere: readonly Flag[] = ['lang', 'plain', 'ascii', 'data-dir'];
const menu: Grammar = { build: () => app({ at: 'menu' }) };

const grammars: Readonly<Record<string, Grammar>> = {
  baseball: {
    flags: ['digits', 'secret'],
    build: (given) =>
      newGame('baseball', 'digits', digits(given), read(given, 'secret', byRule(parseSecret))),
  },
  bridge: {
    flags: ['length', 'secret'],
    build(given) {
      const length = read(given, 'length', byRule(parseLength));
      return newGame('bridge', 'length', length, read(given, 'secret', byRule(parseBridge)));
    },
  },
  daily: { build: () => app({ at: 'daily' }) },
  play: {
    words: 1,
    build(_, [code = misuse((t) => t.needs('play', 'CODE'))]) {
      const puzzle = parseCode(code);
      if (!puzzle.ok) misuse((t) => `${code}: ${t.badCode}`);
      return app({ at: 'puzzle', puzzle: puzzle.value, mode: 'challenge' });
    },
  },
  versus: {
    flags: ['digits', 'level'],
    build: (given) => app({ at: 'versus', size: digits(given), level: read(given, 'level', oneOf(levels)) }),
  },
  history: {
    flags: ['json'],
    words: 1,
    build({ flags }, [word]) {
      const number = word === undefined ? undefined : between(1, 999_999_999)(word, `history ${word}`);
      return flags.has('json') ? { name: 'export', number } : app({ at: 'history', number });
    },
  },
  import: {
    words: 1,
    build: (_, [file]) => ({ name: 'import', file: file || misuse((t) => t.needs('import', 'FILE')) }),
  },
  solve: { flags: ['digits', 'json', 'tree'], words: Infinity, build: solve },
  serve: {
    flags: ['host', 'port', 'max-players'],
    build: (given) => ({
      name: 'serve',
      host: read(given, 'host', String),
      port: read(given, 'port', between(0, 65_535)),
      maxPlayers: read(given, 'max-players', between(1, 10_000)),
    }),
  },
};

export function parseCommand(given: Arguments): Command {
  const { flags, unknown } = given;
  const [name, ...words] = given.words;
  if (unknown[0]) misuse((t) => t.unknownFlag(`${unknown[0]}`));
  if (name !== undefined && !Object.hasOwn(grammars, name)) misuse((t) => t.unknownCommand(name));
  for (const [flag, values] of flags) {
    if (takesValue(flag) && !values[0]) misuse((t) => t.noValue(`--${flag}`));
    if (values.length > 1) misuse((t) => t.repeated(`--${flag}`));
  }
  read(given, 'lang', oneOf(languages));
  if (flags.has('help')) return { name: 'help' };
  if (flags.has('version')) return { name: 'version' };

  const grammar = grammars[name ?? ''] ?? menu;
  const stray = [...flags.keys()].find((flag) => ![...everywhere, ...(grammar.flags ?? [])].includes(flag));
  if (stray) misuse((t) => (name ? t.strayFlag(`--${stray}`, name) : t.needsCommand(`--${stray}`)));
  const extra = words[grammar.words ?? 0];
  if (extra !== undefined) misuse((t) => t.strayArgument(extra));
  return grammar.build(given, words);
}
