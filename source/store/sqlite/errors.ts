import { constants } from 'node:os';
import type { FileProblem } from '../../machine/records.js';
import { NoDriverError } from './driver.js';

export class StoreError extends Error {
  readonly problem: FileProblem;

  constructor(problem: FileProblem) {
    super(`${problem.file}: ${problem.detail ?? problem.cause}`);
    this.problem = problem;
  }
}

// Errors are matched by message, because the driver leaves the result code off some of them.
const patterns: readonly (readonly [FileProblem['cause'], RegExp])[] = [
  ['damaged', /disk image is malformed|malformed database schema|not a database|unsupported file format/],
  ['locked', /database is locked|locking protocol/],
  ['full', /disk is full|^(ENOSPC|EDQUOT|EFBIG)/],
  ['read-only', /readonly database|^(EACCES|EPERM|EROFS)/],
];
const otherPatterns = /disk I\/O error|unable to open database|out of memory|access permission denied/;

/** Says what is wrong with the file. Any other error is a bug in the program, and is thrown again. */
export function diagnose(error: unknown, file: string): FileProblem {
  if (error instanceof StoreError) return error.problem;
  if (error instanceof NoDriverError) return { cause: 'no-driver', file, detail: error.message };
  const { message, code, syscall, systemErrno }: NodeJS.ErrnoException & { systemErrno?: number } =
    Object(error);
  if (!syscall && code !== 'ERR_SQLITE_ERROR') throw error;

  const causeIn = (text: string): FileProblem['cause'] | undefined =>
    patterns.find(([, pattern]) => pattern.test(text))?.[0];
  const named = causeIn(syscall ? String(code) : message);
  if (named) return { cause: named, file };
  if (!syscall && !otherPatterns.test(message)) throw error;
  // SQLite calls an exceeded quota a "disk I/O error". Only the system's error number tells more.
  const [errno = ''] = Object.entries(constants.errno).find(([, number]) => number === systemErrno) ?? [];
  const cause = causeIn(errno);
  return cause ? { cause, file } : { cause: 'other', file, detail: message };
}

/** An event for a host's log. `owner` is a player's key, or whatever else a write belongs to. */
export type StoreReport =
  | { readonly kind: 'problem'; readonly problem: FileProblem }
  | { readonly kind: 'recovered'; readonly file: string }
  | { readonly kind: 'dropped' | 'passed-over' | 'limit'; readonly file: string; readonly owner: string }
  | { readonly kind: 'abandoned'; readonly file: string; readonly writes: number }
  /** A bug in the program made a queued write throw, after its caller had gone. */
  | { readonly kind: 'error'; readonly error: unknown };
