// A key is defined once, in its screen's table. The reducer, the lists, the footer, the help and
// plain mode's prompts all read that.
import type { Refusal } from '../engines/contract.js';
import { clean } from '../engines/input.js';
import type { Messages } from '../text/index.js';
import type { Step } from './step.js';

/** The keys that type nothing, and so exist only in full screen. */
export const namedKeys = [
  'Enter',
  'Esc',
  'Tab',
  'Up',
  'Down',
  'Left',
  'Right',
  'PgUp',
  'PgDn',
  'Home',
  'End',
] as const;
export type NamedKey = (typeof namedKeys)[number];

/** Whatever is not named is typed: a character, or in plain mode a word too. */
export type Key = NamedKey | Lowercase<string> | `${number}`;

/** The keys that stand in more than one table, or that a sentence names. */
export const commonKeys = {
  giveUp: 'g',
  hint: 'h',
  analyse: 'a',
  share: 's',
  continue: 'c',
  rooms: 'r',
  startRound: 's',
} as const satisfies Record<string, Key>;

export const isNamed = (key: string): key is NamedKey => (namedKeys as readonly string[]).includes(key);

/** `spare` is the footer while it has room. `prompt` is the end of plain mode's question. Help has all. */
export type Place = 'list' | 'footer' | 'spare' | 'prompt';

export type Wording = (t: Messages) => string;

export type Binding = {
  /** The first is the one that a list shows. */
  readonly keys: readonly Key[];
  readonly label: Wording;
  /** For the help, where the label does not say enough. */
  readonly help?: Wording;
  readonly shown: readonly Place[];
  /** When false, the key is not there at all. */
  readonly when?: boolean;
  /** The key is there, but cannot be used now, for this reason. */
  readonly refusal?: Refusal;
  /** Absent for keys that only move a front end's cursor. */
  run?(): Step;
  /** For a line with more after the key, such as `a 3`. The rest comes as it was typed. */
  readonly argument?: { readonly name: string; readonly label: Wording; run(text: string): Step };
};

/** Whether an answer is one of its keys, in any case and with either keyboard on. */
export function isTyped({ keys }: Binding, text: string): boolean {
  const typed = clean(text);
  return keys.some((key) => !isNamed(key) && clean(key) === typed);
}

/** Bindings by the name of their command, in the order shown. */
export type KeyTable<Command extends string = string> = Readonly<Record<Command, Binding>>;

/** One choice for each value, named by it. */
export const choices = <Value extends string | number>(
  values: readonly Value[],
  bind: (value: Value, index: number) => Binding,
): KeyTable => Object.fromEntries(values.map((value, index) => [value, bind(value, index)]));

/** Esc, where it does something other than leave the screen. */
export const goBack = (run: () => Step): Binding => ({
  keys: ['Esc', 'back'],
  label: (t) => t.keys.back,
  help: (t) => t.help.back,
  shown: ['footer'],
  run,
});

/** The keys of a list's highlight. */
export const picking = (
  keys: readonly NamedKey[] = ['Up', 'Down'],
  label: Wording = (t) => t.keys.choose,
): KeyTable<'move' | 'choose'> => ({
  move: { keys, label: (t) => t.keys.move, shown: ['spare'] },
  choose: { keys: ['Enter'], label, shown: ['footer'] },
});

export const scrolling: Binding = { keys: ['Up', 'Down'], label: (t) => t.keys.scroll, shown: ['footer'] };
