// Readers for the values of flags and words. Each gives the value, or throws the reason that it is wrong usage.
import { parseSize } from '../../engines/baseball.js';
import type { Result } from '../../engines/contract.js';
import { clean } from '../../engines/input.js';
import type { ClueRefusal } from '../../solver/clue.js';
import { type Arguments, type Flag, spell } from '../arguments.js';
import { usageError } from '../failure.js';

/** `what` is how the value was given, for the message. */
export type Reader<Value> = (text: string, what: string) => Value;

export const withParser =
  <Value>(parse: (text: string) => Result<Value, ClueRefusal>): Reader<Value> =>
  (text, what) => {
    const parsed = parse(text);
    if (parsed.ok) return parsed.value;
    return usageError((t) => `${what}: ${{ ...t.notices.refusals(0), ...t.refusals }[parsed.reason]}`);
  };

export const oneOf =
  <Value extends string>(values: readonly Value[]): Reader<Value> =>
  (text, what) =>
    values.find((value) => value === clean(text)) ?? usageError((t) => `${what}: ${t.oneOf(values)}`);

export const between =
  (least: number, most: number): Reader<number> =>
  (text, what) => {
    const value = /^\d+$/.test(clean(text)) ? Number(clean(text)) : Number.NaN;
    return value >= least && value <= most ? value : usageError((t) => `${what}: ${t.between(least, most)}`);
  };

/** The value of a flag, if it was given. */
export function readFlag<Value>({ flags }: Arguments, flag: Flag, reader: Reader<Value>): Value | undefined {
  const text = flags.get(flag)?.[0];
  return text === undefined ? undefined : reader(text, `${spell(flag)} ${text}`);
}

export const readDigits = (given: Arguments): number | undefined =>
  readFlag(given, 'digits', withParser(parseSize));
