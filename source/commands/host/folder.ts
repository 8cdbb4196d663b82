import { lockFile, lockFolder } from '../../host/lock.js';
import { loadSecrets, SecretError, type Secrets } from '../../host/secrets.js';
import { diagnose } from '../../store/sqlite/errors.js';
import { canWrite } from '../../store/sqlite/file.js';
import type { HostMessages } from '../../text/host.js';
import { CommandError } from '../failure.js';

export function secretsIn(folder: string, t: HostMessages): Secrets {
  try {
    return loadSecrets(folder);
  } catch (error) {
    if (!(error instanceof SecretError)) throw error;
    const { message: file, cause } = error;
    throw new CommandError(() => (cause ? t.cannotKeep(file, String(cause)) : t.damaged(file)));
  }
}

/** A folder in which nothing can be saved needs no lock, and a host runs on it with a warning. */
export function ownFolder(folder: string, t: HostMessages): { close(): void } | undefined {
  try {
    return lockFolder(folder);
  } catch (error) {
    const { cause } = diagnose(error, lockFile(folder));
    if (cause === 'locked') throw new CommandError(() => t.folderInUse(folder));
    if (cause === 'no-driver' || cause === 'full' || !canWrite(folder)) return undefined;
    throw new CommandError(() => t.cannotKeep(lockFile(folder), (error as Error).message));
  }
}
