import type { CommandMessages } from '../text/commands.js';

/** A message whose language is not known yet. */
export type Message = (t: CommandMessages) => string;

/** A command cannot go on, for a reason that the player can do something about. */
export class CommandError extends Error {
  readonly describe: Message;
  readonly exitCode: number;

  constructor(describe: Message, exitCode = 1) {
    super('The command failed');
    this.describe = describe;
    this.exitCode = exitCode;
  }
}

export const usageExitCode = 2;

export function usageError(describe: Message): never {
  throw new CommandError(describe, usageExitCode);
}
