// A screen's key table, in words.
import { type Binding, isNamed, type Key, type NamedKey, type Place } from '../machine/keys.js';
import { bindingsOf } from '../machine/screens.js';
import type { State } from '../machine/state.js';
import type { Messages } from '../text/index.js';
import { type Description, describeChoices } from './choices.js';

export type KeyView = Description & {
  readonly command: string;
  readonly keys: readonly Key[];
  /** What to type for it: nothing, if only a named key will do. */
  readonly typed?: string;
  readonly label: string;
  readonly help: string;
  readonly shown: readonly Place[];
  /** Whether the machine acts on it. If not, it moves a front end's cursor. */
  readonly isCommand: boolean;
  readonly isUnavailable: boolean;
  readonly argument?: { readonly name: string; readonly label: string };
};

const symbols: Partial<Record<NamedKey, string>> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/** The keys that a full screen has, such as `↑↓` or `→ w`. Words are for plain mode. */
export const spellKeys = ({ keys }: KeyView): string =>
  keys
    .filter((key) => isNamed(key) || !/^([a-z]{2}|[가-힣])/.test(key))
    .map((key) => (isNamed(key) && symbols[key]) || key)
    .join(' ')
    .replace(/(?<=[↑↓←→]) (?=[↑↓←→])/g, '');

export const shownIn = (keys: readonly KeyView[], ...places: Place[]): KeyView[] =>
  keys.filter(({ shown }) => places.some((place) => shown.includes(place)));

/** Those worth explaining: not the keyless, and not one that is only there to be refused. */
export const explained = (keys: readonly KeyView[]): KeyView[] =>
  keys.filter((key) => spellKeys(key) !== '' && !(key.isUnavailable && key.shown.length === 0));

function viewKey(command: string, binding: Binding, t: Messages): KeyView {
  const { keys, shown, label, help = label, argument } = binding;
  return {
    command,
    keys,
    typed: keys.find((key) => !isNamed(key)),
    label: label(t),
    help: help(t),
    shown,
    isCommand: binding.run !== undefined,
    isUnavailable: binding.refusal !== undefined,
    argument: argument && { name: argument.name, label: argument.label(t) },
  };
}

export function viewKeys(state: State, t: Messages): KeyView[] {
  const descriptions = describeChoices(state, t);
  return bindingsOf(state).map(([command, binding]) => ({
    ...viewKey(command, binding, t),
    ...descriptions[command],
  }));
}
