// Sorts a command line into words and flags. Whether they make sense is for `parse.ts` to say.
import meow from 'meow';

const valueFlags = [
  'lang',
  'data-dir',
  'digits',
  'length',
  'secret',
  'level',
  'host',
  'port',
  'max-players',
] as const;
const switches = ['plain', 'ascii', 'json', 'tree', 'help', 'version'] as const;

export type Flag = (typeof valueFlags)[number] | (typeof switches)[number];

export type Arguments = {
  readonly words: readonly string[];
  /** Each flag that was given, with its different values. A switch has none. */
  readonly flags: ReadonlyMap<Flag, readonly string[]>;
  /** Whatever looks like a flag and is none of ours. */
  readonly unknown: readonly string[];
};

export const takesValue = (flag: Flag): boolean => valueFlags.some((name) => name === flag);

const camelCase = (flag: string): string => flag.replace(/-(.)/, (_, letter: string) => letter.toUpperCase());

const declared = Object.fromEntries([
  ...valueFlags.map((flag) => [camelCase(flag), { type: 'string', isMultiple: true }] as const),
  ...switches.map((flag) => [flag, { type: 'boolean' }] as const),
]);

function flagOf(token: string): Flag | undefined {
  if (token === '-h') return 'help';
  return (
    switches.find((flag) => token === `--${flag}`) ??
    valueFlags.find((flag) => token.split('=')[0] === `--${flag}`)
  );
}

export function readArguments(argv: readonly string[]): Arguments {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  // A lone dash is a file, and a negative number a value.
  const tokens = argv.slice(0, end).filter((token) => /^-(?!(\d+(\.\d+)?)?$)/.test(token));
  // meow answers an unknown flag by ending the process, and on a host that process is everyone's.
  const unknown = tokens.filter((token) => !flagOf(token));
  const { input, flags } = meow({
    importMeta: import.meta,
    pkg: { name: 'strikeball' },
    argv: argv.filter((token) => !unknown.includes(token) && token !== '-h'),
    flags: declared,
    autoHelp: false,
    autoVersion: false,
  });
  const valuesOf = (flag: Flag): string[] =>
    takesValue(flag) ? [...new Set(flags[camelCase(flag)] as string[])] : [];
  const given = tokens.flatMap((token) => flagOf(token) ?? []);
  return { words: input, flags: new Map(given.map((flag) => [flag, valuesOf(flag)])), unknown };
}
