// Makes sure that a file is ours and sound, before anything is written to it.
import { statSync } from 'node:fs';
import { closeOnError, openSqlite, type Sqlite } from './driver.js';
import { StoreError } from './errors.js';
import { applicationId, currentFormat, migrate } from './migrations/index.js';

/** This is 2 MB. Checking a larger file would slow the launch, so damage there shows only when it is read. */
const mostPagesChecked = 512;

export const fileSize = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

export const pragma = (sqlite: Sqlite, name: string): unknown =>
  Object.values(sqlite.prepare(`PRAGMA ${name}`).get())[0];

/** Returns the file's format, which is 0 while it is empty. Throws if the file is damaged, newer or not ours. */
export function checkFormat(sqlite: Sqlite, file: string): number {
  const version = Number(pragma(sqlite, 'user_version'));
  const id = pragma(sqlite, 'application_id');
  if (id === applicationId && version > currentFormat) throw new StoreError({ cause: 'newer', file });

  // SQLite takes a file of one byte for an empty one, and would write over it.
  const empty = id === 0 && version === 0 && fileSize(file) !== 1 && pragma(sqlite, 'schema_version') === 0;
  if (empty) return 0;
  const ours = id === applicationId && version > 0;
  const large = Number(pragma(sqlite, 'page_count')) > mostPagesChecked;
  if (ours && (large || pragma(sqlite, 'quick_check(1)') === 'ok')) return version;
  throw new StoreError({ cause: 'damaged', file });
}

export const openMemory = (): Sqlite => closeOnError(openSqlite(':memory:'), (sqlite) => migrate(sqlite, 0));

/**
 * Runs `work`, which names tables and columns. If one is missing, the same work is tried on a new database.
 * If it fails there too the error is a bug in the program, and otherwise the file is damaged.
 */
export function withSchemaCheck<Value>(sqlite: Sqlite, file: string, work: (sqlite: Sqlite) => Value): Value {
  try {
    return work(sqlite);
  } catch (error) {
    if (!/no such (table|column|index|trigger)|has no column|has \d+ columns/.test(String(error)))
      throw error;
    closeOnError(openMemory(), work).close();
    throw new StoreError({ cause: 'damaged', file });
  }
}

/** Brings a database in an older format up to the current one. */
export function upgrade(sqlite: Sqlite, file: string, from: number): void {
  try {
    migrate(sqlite, from);
  } catch (error) {
    if (!/no such |already exists|duplicate column|constraint failed/.test(String(error))) throw error;
    // If the scripts do run on a new database, the file is not in the format that it claims.
    openMemory().close();
    throw new StoreError({ cause: 'damaged', file });
  }
}
