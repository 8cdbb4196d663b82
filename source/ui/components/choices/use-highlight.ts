import { useState } from 'react';
import type { KeyView } from '../../../views/keys.js';

export type Highlight = {
  readonly cursor: number;
  readonly choice: KeyView | undefined;
  /** Moves the highlight, and wraps around at either end. */
  move(by: number): void;
  moveTo(command: string): void;
};

/** The highlight of a list. It starts on the first choice available, and follows its choice if the list changes. */
export function useHighlight(choices: readonly KeyView[], initial?: string): Highlight {
  const [command, setCommand] = useState(initial ?? choices.find((each) => !each.isUnavailable)?.command);
  const cursor = Math.max(
    0,
    choices.findIndex((each) => each.command === command),
  );
  return {
    cursor,
    choice: choices[cursor],
    moveTo: setCommand,
    move: (by) => setCommand(choices.at((cursor + by) % choices.length)?.command),
  };
}
