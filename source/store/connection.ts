// Opens the SQLite file, and makes sure that it is ours and sound before anything is written to it.
import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { applicationId, migrations } from './schema.js';
import { StoreError, troubleOf } from './trouble.js';

export type Connection = DatabaseSyncInstance;

/** How many milliseconds to wait for another process to finish its write. */
export const patience = 5000;

/** 2 MB. Checking a larger file would slow the launch, so damage there shows only when it is read. */
const mostPagesChecked = 512;

const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;
const hasLog = (file: string): boolean => sizeOf(`${file}-wal`) > 0;

const pragma = (connection: Connection, name: string): unknown =>
  Object.values(connection.prepare(`PRAGMA ${name}`).get())[0];

/** All or nothing. `IMMEDIATE` waits for the write lock first, so what `work` reads stays true. */
export function transact<Value>(
  connection: Connection,
  mode: 'DEFERRED' | 'IMMEDIATE',
  work: () => Value,
): Value {
  connection.exec(`BEGIN ${mode}`);
  try {
    const value = work();
    connection.exec('COMMIT');
    return value;
  } finally {
    if (connection.isTransaction) connection.exec('ROLLBACK');
  }
}

/** The file's format, which is 0 while it is empty. Throws if the file is not for us to write. */
function checkFormat(connection: Connection, file: string): number {
  const version = Number(pragma(connection, 'user_version'));
  const id = pragma(connection, 'application_id');
  if (id === applicationId && version > migrations.length) throw new StoreError({ cause: 'newer', file });

  // SQLite takes a file of one byte for an empty one, and would write over it.
  const empty = id === 0 && version === 0 && sizeOf(file) !== 1 && pragma(connection, 'schema_version') === 0;
  if (empty) return 0;
  const ours = id === applicationId && version > 0;
  const large = Number(pragma(connection, 'page_count')) > mostPagesChecked;
  if (ours && (large || pragma(connection, 'quick_check(1)') === 'ok')) return version;
  throw new StoreError({ cause: 'damaged', file });
}

function migrate(connection: Connection, version: number): void {
  for (const script of migrations.slice(version)) connection.exec(script);
  connection.exec(`PRAGMA application_id = ${applicationId}; PRAGMA user_version = ${migrations.length}`);
}

/** Of two processes that switch a new file at once, SQLite refuses one without letting it wait. */
function useWriteAheadLog(connection: Connection, file: string): void {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
      return;
    } catch (error) {
      if (troubleOf(error, file).cause !== 'locked' || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

/** Node's own `recursive` never returns where a folder exists but can have no children, as in /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder) || folder === dirname(folder)) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder, 0o700);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  }
}

/** Opens the file so that it can't be written, and checks it. */
function inspect(
  file: string,
  access: 'mode=ro' | 'immutable=1',
): { connection: Connection; version: number } {
  const url = `${pathToFileURL(file)}?${access}`;
  const connection = new DatabaseSync(url, { readOnly: true, timeout: patience });
  try {
    return { connection, version: transact(connection, 'DEFERRED', () => checkFormat(connection, file)) };
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** Makes the file and its folder if need be, and brings the file up to the current format. */
export function connect(file: string): Connection {
  makeFolder(dirname(file));
  // SQLite would open a read-only file without a word, and fail only at the first move.
  for (const path of [dirname(file), file].filter(existsSync)) accessSync(path, constants.W_OK);
  // A connection that may write copies the log into the file as it closes, even into a file that we refuse.
  if (hasLog(file)) inspect(file, 'mode=ro').connection.close();

  const connection = new DatabaseSync(file, { timeout: patience });
  try {
    const version = transact(connection, 'DEFERRED', () => checkFormat(connection, file));
    useWriteAheadLog(connection, file);
    // Or a large import would write scratch pages to a temporary file for every game.
    connection.exec('PRAGMA temp_store = MEMORY');
    if (version < migrations.length) {
      // Checked again under the lock, as another process may have got there first.
      transact(connection, 'IMMEDIATE', () => migrate(connection, checkFormat(connection, file)));
    }
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** Works without room or leave to write. Gives nothing unless the file is sound and in the current format. */
export function connectToRead(file: string): Connection | undefined {
  try {
    // `immutable` needs no files beside the database, but would miss what is still in the log.
    const { connection, version } = inspect(file, hasLog(file) ? 'mode=ro' : 'immutable=1');
    if (version === migrations.length) return connection;
    connection.close();
  } catch {
    // The caller goes on without the file, whatever the reason.
  }
  return undefined;
}

export function connectToMemory(): Connection {
  const connection = new DatabaseSync(':memory:');
  migrate(connection, 0);
  return connection;
}

/**
 * Moves the log into the file, so that a copy of the file alone is whole. Closing would do it, but the
 * driver puts that off until its statements are garbage collected, which `process.exit` doesn't wait for.
 */
export function checkpoint(connection: Connection): void {
  try {
    connection.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // The games are as safe in the log, and the next launch finds them there.
  }
}
