// The one adapter over meow. Whether the words and flags make sense is for each command's grammar to say.
import meow from 'meow';

/** A repeated flag is gathered, since meow would throw for it in English only. */
const value = { type: 'string', isMultiple: true } as const;
const toggle = { type: 'boolean' } as const;

const declared = {
  lang: value,
  plain: toggle,
  ascii: toggle,
  dataDir: value,
  help: { ...toggle, shortFlag: 'h' },
  version: toggle,
  digits: value,
  length: value,
  secret: value,
  level: value,
  rounds: value,
  seconds: value,
  watch: toggle,
  private: toggle,
  json: toggle,
  csv: toggle,
  tree: toggle,
  explain: toggle,
  zero: toggle,
  points: value,
  count: value,
  host: value,
  port: value,
  maxPlayers: value,
} as const;

export type Flag = keyof typeof declared;

export type Arguments = {
  readonly words: readonly string[];
  /** Each flag that was given, with its different values. A switch has none. */
  readonly flags: ReadonlyMap<Flag, readonly string[]>;
  /** The first thing that looks like a flag and is none of ours, as it was typed. */
  readonly unknown?: string;
};

export const takesValue = (flag: Flag): boolean => declared[flag].type === 'string';

/** As it is typed: `--data-dir`. */
export const spell = (flag: Flag): string => `--${flag.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

const spellings = new Map<string, Flag>([
  ['-h', 'help'],
  ...(Object.keys(declared) as Flag[]).flatMap((flag) =>
    (takesValue(flag) ? ['', '='] : ['']).map((end) => [spell(flag) + end, flag] as const),
  ),
]);

/** Each flag that meow is told of slows the launch. */
const mentionedIn = (argv: readonly string[]): Partial<typeof declared> =>
  Object.fromEntries(
    Object.entries(declared).filter(
      ([flag]) => flag === 'help' || argv.some((word) => word.startsWith(spell(flag as Flag))),
    ),
  );

/** Left to itself meow answers help, version and unknown flags by ending the process, which on a host is everyone's. */
const parse = (argv: readonly string[]) =>
  meow({
    importMeta: import.meta,
    pkg: { name: 'strikeball' },
    // It would take `--json.0` for a part of `--json`, and throw.
    argv: argv.filter((word) => !/^--?[a-z][\w-]*\./i.test(word)),
    flags: mentionedIn(argv) as typeof declared,
    autoHelp: false,
    autoVersion: false,
    allowUnknownFlags: true,
  });

export function readArguments(argv: readonly string[]): Arguments {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const { input, flags } = parse(argv.slice(0, end));
  const valuesOf = (flag: Flag): string[] => [
    ...new Set([flags[flag]].flat().filter((given) => typeof given === 'string')),
  ];

  // meow forgives `--json=no` and forgets a flag without a value, so spelling is checked after it.
  const typed = argv.slice(0, end).filter((word) => /^-(?!(\d+(\.\d+)?)?$)/.test(word));
  const flagOf = (word: string): Flag | undefined => spellings.get(word.replace(/=.*/s, '='));
  return {
    words: [...input, ...argv.slice(end + 1)],
    flags: new Map(typed.flatMap((word) => flagOf(word) ?? []).map((flag) => [flag, valuesOf(flag)])),
    unknown: typed.find((word) => !flagOf(word)),
  };
}
