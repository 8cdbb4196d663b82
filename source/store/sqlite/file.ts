// Opens the SQLite file in the best way that it allows: to write, else to read, else not at all.
import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { FileProblem } from '../../machine/records.js';
import { openSqlite, prepared, type Sqlite } from './driver.js';
import { checkFormat, fileSize, openMemory, upgrade } from './format.js';
import { databaseUri } from './location.js';
import { currentFormat } from './migrations/index.js';
import { transact } from './sql.js';
import { diagnose } from './trouble.js';
import { fitLogToDisk, startLog } from './write-ahead-log.js';

export type Opened = {
  /** Absent if this machine has no SQLite. */
  readonly sqlite?: Sqlite;
  /** Whether `sqlite` is an empty database in memory, in place of the file. */
  readonly isStandIn?: boolean;
  /** Why the file cannot be written. */
  readonly trouble?: FileProblem;
};

const hasLog = (file: string): boolean => fileSize(`${file}-wal`) > 0;
const formatOf = (sqlite: Sqlite, file: string): number =>
  transact(sqlite, 'DEFERRED', () => checkFormat(sqlite, file));

/** Node's own `recursive` never returns where a folder exists but can have no children, as in /proc. */
export function makeFolder(folder: string): void {
  if (existsSync(folder) || folder === dirname(folder)) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder, 0o700);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  }
}

function mayWrite(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Checks the file and opens it in whatever format it has. Needs neither room nor leave to write. */
export function openToRead(file: string, patienceMs: number): { sqlite: Sqlite; format: number } {
  // `immutable` needs no files beside the database, but would miss what is still in the log.
  // A log's index is shared in a further file. Where that is missing and cannot be made, ours can be private.
  // Never otherwise: closing a file that was opened without locks lets go of all this process's locks on it.
  const isAlone = hasLog(file) && !existsSync(`${file}-shm`) && !mayWrite(dirname(file));
  const unshared = `mode=ro&vfs=${process.platform === 'win32' ? 'win32' : 'unix'}-none`;
  const access = isAlone ? unshared : hasLog(file) ? 'mode=ro' : 'immutable=1';
  let format = 0;
  const sqlite = prepared(openSqlite(databaseUri(file, access), { readOnly: true, patienceMs }), (opened) => {
    if (isAlone) opened.exec('PRAGMA locking_mode = EXCLUSIVE');
    format = formatOf(opened, file);
  });
  return { sqlite, format };
}

/** Makes the file and its folder if need be, and brings the file up to the current format. */
export function openToWrite(file: string, patienceMs: number): Sqlite {
  makeFolder(dirname(file));
  // SQLite would open a read-only file without a word, and fail only at the first move.
  for (const path of [dirname(file), file].filter(existsSync)) accessSync(path, constants.W_OK);
  // A database that may be written copies its log into the file as it closes, even a file that we refuse.
  if (hasLog(file)) openToRead(file, patienceMs).sqlite.close();

  return prepared(openSqlite(file, { patienceMs }), (sqlite) => {
    const format = formatOf(sqlite, file);
    startLog(sqlite, file, patienceMs);
    fitLogToDisk(sqlite, file);
    // Or a large import would write scratch pages to a temporary file for every game.
    sqlite.exec('PRAGMA temp_store = MEMORY');
    // Checked again under the lock, as another process may have got there first.
    if (format < currentFormat) {
      transact(sqlite, 'IMMEDIATE', () => upgrade(sqlite, file, checkFormat(sqlite, file)));
    }
  });
}

let copies = 0;

function copyToMemory(sqlite: Sqlite): Sqlite {
  const name = `file:/copy-${++copies}?vfs=memdb`;
  return prepared(openSqlite(name), (copy) => {
    sqlite.exec(`PRAGMA temp_store = MEMORY; VACUUM INTO '${name}'`);
    copy.exec('PRAGMA temp_store = MEMORY');
  });
}

/** A file in an older format cannot be upgraded without writing, so a copy in memory is. */
function openCurrentToRead(file: string, patienceMs: number): Sqlite {
  const { sqlite, format } = openToRead(file, patienceMs);
  if (format === currentFormat) return sqlite;
  try {
    return prepared(copyToMemory(sqlite), (copy) => upgrade(copy, file, format));
  } finally {
    sqlite.close();
  }
}

/** Each of a host's guests gets a copy of this, in a third of the time that the migrations take. */
let empty: Sqlite | undefined;

/** An empty database in memory, which stands in for `file` if there is `trouble` with that. */
export function openEmpty(file: string, trouble?: FileProblem): Opened {
  try {
    empty ??= openMemory();
    return { sqlite: copyToMemory(empty), isStandIn: true, trouble };
  } catch (error) {
    return { trouble: diagnose(error, file) };
  }
}

function openInstead(file: string, trouble: FileProblem, patienceMs: number): Opened {
  if (trouble.cause === 'damaged' || trouble.cause === 'newer') return openEmpty(file, trouble);
  try {
    // Unlike `existsSync`, this does not take a file that we may not see for one that is not there.
    if (!statSync(file, { throwIfNoEntry: false })) return openEmpty(file, trouble);
    return { sqlite: openCurrentToRead(file, patienceMs), trouble };
  } catch (error) {
    const found = diagnose(error, file);
    return openEmpty(file, found.cause === 'read-only' ? { cause: 'denied', file } : found);
  }
}

/** Throws only for a fault of the program. */
export function openFile(file: string, patienceMs: number): Opened {
  try {
    return { sqlite: openToWrite(file, patienceMs) };
  } catch (error) {
    const trouble = diagnose(error, file);
    return openInstead(file, trouble, trouble.cause === 'locked' ? 0 : patienceMs);
  }
}
