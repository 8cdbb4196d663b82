// Runs queries, and turns whatever goes wrong with them into a `Trouble`.
import type { StatementSyncInstance } from '@photostructure/sqlite';
import { accept, type Result, refuse } from '../engines/contract.js';
import type { Trouble } from '../machine/records.js';
import {
  type Connection,
  checkpoint,
  connect,
  connectToMemory,
  connectToRead,
  patience,
  transact,
} from './connection.js';
import { troubleOf } from './trouble.js';

type Parameter = string | number | boolean | undefined;

/** Statements in one transaction. In parameters and in rows alike, NULL is `undefined`. */
export type Sql = {
  get<Row>(query: string, ...parameters: Parameter[]): Row | undefined;
  all<Row>(query: string, ...parameters: Parameter[]): Row[];
  run(query: string, ...parameters: Parameter[]): { changes: number; lastInsertRowid: number | bigint };
};

export type Database = {
  /** Gives nothing if the read fails. */
  read<Value>(work: (sql: Sql) => Value): Value | undefined;
  write<Value>(work: (sql: Sql) => Value): Result<Value, Trouble>;
  trouble(): Trouble | undefined;
  /** Why the file could not be opened for writing. No later write clears this. */
  readonly lasting?: Trouble;
  close(): void;
};

/** Prepares each statement at its first use, so that a launch pays only for what it shows. */
function sqlOf(connection: Connection): Sql {
  const statements = new Map<string, StatementSyncInstance>();
  const prepare = (query: string): StatementSyncInstance => {
    const statement = statements.get(query) ?? connection.prepare(query);
    statements.set(query, statement);
    return statement;
  };
  const bind = (parameters: Parameter[]): unknown[] => parameters.map((parameter) => parameter ?? null);
  const withoutNulls = <Row>(row: Record<string, unknown>): Row => {
    const plain: Record<string, unknown> = {};
    for (const column in row) if (row[column] !== null) plain[column] = row[column];
    return plain as Row;
  };
  const all = <Row>(query: string, ...parameters: Parameter[]): Row[] =>
    prepare(query)
      .all(...bind(parameters))
      .map(withoutNulls<Row>);
  return {
    all,
    get: <Row>(query: string, ...parameters: Parameter[]) => all<Row>(query, ...parameters)[0],
    run: (query, ...parameters) => prepare(query).run(...bind(parameters)),
  };
}

function databaseOf(connection: Connection, file: string, lasting?: Trouble): Database {
  const sql = sqlOf(connection);
  let passing: Trouble | undefined;
  let damage: Trouble | undefined;

  function attempt<Value>(mode: 'DEFERRED' | 'IMMEDIATE', work: (sql: Sql) => Value): Result<Value, Trouble> {
    try {
      return accept(transact(connection, mode, () => work(sql)));
    } catch (error) {
      passing = troubleOf(error, file);
      if (passing.cause === 'damaged') damage = passing;
      // Having waited in vain once, don't hold up every move until the lock is gone.
      if (passing.cause === 'locked') connection.exec('PRAGMA busy_timeout = 20');
      return refuse(passing);
    }
  }

  return {
    read(work) {
      const read = attempt('DEFERRED', work);
      return read.ok ? read.value : undefined;
    },
    write(work) {
      if (damage) return refuse(damage);
      const written = attempt('IMMEDIATE', work);
      if (written.ok && passing) {
        passing = undefined;
        connection.exec(`PRAGMA busy_timeout = ${patience}`);
      }
      return written;
    },
    trouble: () => damage ?? lasting ?? passing,
    lasting,
    close() {
      if (!connection.isOpen) return;
      if (!damage) checkpoint(connection);
      connection.close();
    },
  };
}

/** Keeps games until it is closed. `trouble` is why it stands in for a file, if it does. */
export const memoryDatabase = (trouble?: Trouble): Database =>
  databaseOf(connectToMemory(), ':memory:', trouble);

export function readOnlyDatabase(file: string, trouble?: Trouble): Database | undefined {
  const connection = connectToRead(file);
  return connection && databaseOf(connection, file, trouble);
}

/** Never throws: a file that can't be written is only read, and one that can't be read is done without. */
export function openDatabase(file: string): Database {
  try {
    return databaseOf(connect(file), file);
  } catch (error) {
    const trouble = troubleOf(error, file);
    const readable = trouble.cause !== 'damaged' && trouble.cause !== 'newer';
    return (readable && readOnlyDatabase(file, trouble)) || memoryDatabase(trouble);
  }
}
