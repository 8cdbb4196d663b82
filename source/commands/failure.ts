import type { CommandMessages } from '../text/commands.js';

/** A message whose language is not known yet. */
export type Words = (t: CommandMessages) => string;

/** A command cannot go on, for a reason that the player can do something about. */
export class CommandError extends Error {
  readonly words: Words;
  readonly exitCode: number;

  constructor(words: Words, exitCode = 1) {
    super('The command failed');
    this.words = words;
    this.exitCode = exitCode;
  }
}

export const usageCode = 2;

export function usageError(words: Words): never {
  throw new CommandError(words, usageCode);
}
