import { type Key, useInput } from 'ink';
import { type RefObject, useCallback } from 'react';
import type { NamedKey } from '../../machine/keys.js';
import { useSession } from '../context.js';

const names = {
  upArrow: 'Up',
  downArrow: 'Down',
  leftArrow: 'Left',
  rightArrow: 'Right',
  pageUp: 'PgUp',
  pageDown: 'PgDn',
  home: 'Home',
  end: 'End',
  return: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  delete: 'Delete',
  backspace: 'Backspace',
} as const satisfies Partial<Record<keyof Key, NamedKey | 'Backspace' | 'Delete'>>;
const flags = Object.keys(names) as (keyof typeof names)[];

/** Names a character by itself, and any other key by a name such as `Up` or `Ctrl+u`. */
function nameOf(input: string, key: Key): string {
  const flag = flags.find((each) => key[each]);
  if (flag) return names[flag];
  return key.ctrl ? `Ctrl+${input}` : input;
}

export const isCharacter = (key: string): boolean => [...key].length === 1;

const arrows: Readonly<Record<string, NamedKey>> = { j: 'Down', k: 'Up' };

/** `j` and `k` are arrows, except in a field for words. */
export const asArrow = (key: string): string => arrows[key] ?? key;

/** Hears every key while the screen is on top. */
export function useKey(handle: (key: string) => void): void {
  const { isActive, pressed } = useSession();
  useInput(() => handle(pressed()), { isActive });
}

export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useKey((key) => actions[asArrow(key)]?.());
}

/**
 * Records the name of the key that is being handled. The libraries' callbacks do not say which key called them.
 * Ink calls its listeners in the order in which they were added, so this component must mount first.
 */
export function KeyWatch({ pressed }: { pressed: RefObject<string> }): null {
  useInput(
    useCallback(
      (input, key) => {
        pressed.current = nameOf(input, key);
      },
      [pressed],
    ),
  );
  return null;
}
