import { StoreError } from '../store/sqlite/errors.js';
import { describeCause } from '../views/captions.js';
import { CommandError } from './failure.js';

/** Turns a `StoreError` into a message for the player. Only a host's log may name the host's files. */
export function toReadError(error: unknown, isHosted: boolean): unknown {
  if (!(error instanceof StoreError)) return error;
  const { problem } = error;
  return new CommandError((t) =>
    isHosted ? t.hostCannotRead : t.cannotRead(problem.file, describeCause(problem, t)),
  );
}
