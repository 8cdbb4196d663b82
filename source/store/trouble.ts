import { constants } from 'node:os';
import type { Trouble } from '../machine/records.js';

export class StoreError extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble) {
    super(`${trouble.file}: ${trouble.detail ?? trouble.cause}`);
    this.trouble = trouble;
  }
}

// By message, because the driver leaves the result code off some of its errors.
const signs: readonly (readonly [Trouble['cause'], RegExp])[] = [
  ['damaged', /malformed|not a database|unsupported file format|no such (table|column)/],
  ['locked', /database is locked|locking protocol/],
  ['full', /disk is full|^(ENOSPC|EDQUOT|EFBIG)/],
  ['read-only', /readonly database|^(EACCES|EPERM|EROFS)/],
];

/** Names the cause of an error from SQLite or from the file system. */
export function troubleOf(error: unknown, file: string): Trouble {
  if (error instanceof StoreError) return error.trouble;
  const { message, systemErrno } = error as Error & { systemErrno?: number };
  // SQLite calls an exceeded quota a "disk I/O error". Only the system's error number tells more.
  const [code = ''] = Object.entries(constants.errno).find(([, number]) => number === systemErrno) ?? [];
  const [cause] = signs.find(([, sign]) => sign.test(message) || sign.test(code)) ?? [];
  return cause ? { cause, file } : { cause: 'other', file, detail: message };
}
