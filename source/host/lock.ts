// One host owns a data folder. Two would each run the same rooms, and write over each other's moves.
import { join } from 'node:path';
import { closeOnError, openSqlite } from '../store/sqlite/driver.js';
import { makeFolder } from '../store/sqlite/file.js';

/** A host that is stopping is given this long to let go. */
const waitMs = 1000;

export const lockFile = (folder: string): string => join(folder, 'strikeball.db-lock');

/**
 * Holds a transaction open on an empty database until `close`, or throws SQLite's error. Node has no file locks,
 * but SQLite takes the system's own, on Windows too, and those end with the process however it ends.
 */
export function lockFolder(folder: string, timeoutMs = waitMs): { close(): void } {
  makeFolder(folder);
  return closeOnError(openSqlite(lockFile(folder), { timeoutMs }), (sqlite) =>
    sqlite.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE'),
  );
}
