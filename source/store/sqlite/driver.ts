// Finds a SQLite that runs on this machine. It is loaded on first use, so a command without data needs none.
import { createRequire } from 'node:module';
import type { DatabaseSync, DatabaseSyncInstance } from '@photostructure/sqlite';
import { accept, type Result, refuse } from '../../engines/contract.js';

/** One open SQLite database. */
export type Sqlite = DatabaseSyncInstance;
export type Driver = { readonly DatabaseSync: typeof DatabaseSync };

export class NoDriverError extends Error {}

/** Node calls its own SQLite experimental on standard error, which would land in the middle of a screen. */
function withoutWarnings<Value>(work: () => Value): Value {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return work();
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Node's own SQLite opens the `file:` URIs that the store uses only from 22.15 and 23.10. */
function hasUsableSqlite(nodeVersion: string): boolean {
  const [major = 0, minor = 0] = nodeVersion.split('.').map(Number);
  return major > 23 || (major === 23 && minor >= 10) || (major === 22 && minor >= 15);
}

/** Loads the prebuilt addon, or else Node's own module with the same interface, or else says why not. */
export function findDriver(
  load: (name: string) => Driver,
  nodeVersion = process.versions.node,
): Result<Driver, string> {
  try {
    return accept(load('@photostructure/sqlite'));
  } catch (error) {
    const failure = refuse(String(error instanceof Error ? error.message : error).replace(/\n.*/s, ''));
    try {
      return hasUsableSqlite(nodeVersion) ? accept(withoutWarnings(() => load('node:sqlite'))) : failure;
    } catch {
      return failure;
    }
  }
}

let driver: Result<Driver, string> | undefined;

/** `timeoutMs` is how long each statement may wait for another process's lock. */
export function openSqlite(location: string, { readOnly = false, timeoutMs = 0 } = {}): Sqlite {
  driver ??= findDriver(createRequire(import.meta.url));
  if (!driver.ok) throw new NoDriverError(driver.reason);
  const sqlite = new driver.value.DatabaseSync(location, { readOnly });
  sqlite.exec(`PRAGMA busy_timeout = ${timeoutMs}`);
  return sqlite;
}

/** Runs `setUp` and returns the database, or closes the database if `setUp` throws. */
export function closeOnError(sqlite: Sqlite, setUp: (sqlite: Sqlite) => void): Sqlite {
  try {
    setUp(sqlite);
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}
