import { StoreError } from '../store/sqlite/trouble.js';
import { describeCause } from '../views/captions.js';
import { CommandError } from './failure.js';

/** Words a `StoreError`, and leaves any other error as it is. A host's files are for its log to name. */
export function failureToRead(error: unknown, isHosted: boolean): unknown {
  if (!(error instanceof StoreError)) return error;
  const { trouble } = error;
  return new CommandError((t) =>
    isHosted ? t.hostCannotRead : t.cannotRead(trouble.file, describeCause(trouble, t)),
  );
}
