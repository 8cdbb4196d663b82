// The `-wal` file beside the database, where SQLite puts each commit first.
import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Sqlite } from './driver.js';
import { diagnose } from './errors.js';

const pageBytes = 4096;
/** SQLite's own default. */
const mostLogPages = 1000;

/** On macOS only a full sync reaches the disk itself, and without it a power cut can damage the file. */
export const syncPragmas = 'PRAGMA synchronous = NORMAL; PRAGMA checkpoint_fullfsync = ON';

/** Turns on WAL mode. SQLite ignores the lock timeout when two processes do this at once, so it is retried. */
export function startLog(sqlite: Sqlite, file: string, timeoutMs: number): void {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      sqlite.exec(`PRAGMA journal_mode = WAL; ${syncPragmas}`);
      return;
    } catch (error) {
      if (diagnose(error, file).cause !== 'locked' || Date.now() >= deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

/** The log can be emptied only into a file that has room to grow, so it may take an eighth of what is free. */
export const logPagesFor = (freeBytes: number, growth = 1): number =>
  Math.max(1, Math.min(mostLogPages * growth, Math.floor(freeBytes / 8 / pageBytes)));

function freeBytesAt(file: string): number {
  try {
    const { bavail, bsize } = statfsSync(dirname(file));
    return bavail * bsize;
  } catch {
    // Not every file system reports its free space. If it is full, a write will say so.
    return Number.POSITIVE_INFINITY;
  }
}

/** Returns the size at which the log should be emptied, if it may grow to `growth` times its usual size. */
export const mostLogBytes = (file: string, growth?: number): number =>
  logPagesFor(freeBytesAt(file), growth) * pageBytes;

export function fitLogToDisk(sqlite: Sqlite, file: string): void {
  const pages = logPagesFor(freeBytesAt(file));
  sqlite.exec(`PRAGMA wal_autocheckpoint = ${pages}; PRAGMA journal_size_limit = ${2 * pages * pageBytes}`);
}

/** Copies the log into the file and truncates it. Returns whether that worked; if not, the log stays whole. */
export function emptyLog(sqlite: Sqlite, file: string): boolean {
  try {
    sqlite.exec(syncPragmas);
    return sqlite.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get().busy === 0;
  } catch (error) {
    return !diagnose(error, file);
  }
}

/**
 * Copies the log into the file, so that a copy of the file alone is complete. Emptying the log takes the write
 * lock, which would keep a running host from saving, so a connection that has only read leaves that out.
 */
export function finishLog(sqlite: Sqlite, file: string): void {
  try {
    if (sqlite.prepare('SELECT total_changes() AS changes').get().changes > 0) emptyLog(sqlite, file);
    else sqlite.exec('PRAGMA wal_checkpoint(PASSIVE)');
  } catch (error) {
    diagnose(error, file);
  }
}
