import { type Key, useInput } from 'ink';
import { useSession } from '../context.js';

const names: Partial<Record<keyof Key, string>> = {
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  pageUp: 'pageUp',
  pageDown: 'pageDown',
  home: 'home',
  end: 'end',
  return: 'enter',
  escape: 'escape',
  tab: 'tab',
  delete: 'delete',
  backspace: 'backspace',
};

const aliases: Readonly<Record<string, string>> = { j: 'down', k: 'up', '?': 'help' };

function nameOf(input: string, key: Key): string {
  const [, name] = Object.entries(names).find(([flag]) => key[flag as keyof Key]) ?? [];
  return name ?? (key.ctrl ? `ctrl+${input}` : (aliases[input] ?? input));
}

/** Whether a key is a character that can be part of an answer. All others go by a longer name. */
export const isCharacter = (key: string): boolean => key.length === 1;

export function useKey(handle: (key: string) => void): void {
  useInput((input, key) => handle(nameOf(input, key)));
}

export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useKey((key) => actions[key]?.());
}

/** For a screen where one key is a whole answer. The machine refuses those that mean nothing. */
export function useAnswerKeys(): void {
  const { answer } = useSession();
  useKey((key) => isCharacter(key) && key !== ' ' && answer(key));
}
