import type { Database } from '../sqlite/database.js';
import { StoreError } from '../sqlite/errors.js';
import type { Sql } from '../sqlite/sql.js';
import { findPlayer, playerId } from './players.js';

type Query<Value> = (sql: Sql, player: number) => Value;

/** The database, scoped to one player: each query is passed the id of that player's row. */
export type PlayerFile = {
  readonly database: Database;
  readonly owner: string;
  read<Value>(query: Query<Value>): Value | undefined;
  readOrThrow<Value>(query: Query<Value>): Value;
  /** Writes at once, bypassing the write queue, or throws a `StoreError`. */
  writeOrThrow<Value>(query: Query<Value>): Value;
};

export const playerFileOf = (database: Database, owner: string): PlayerFile => ({
  database,
  owner,
  read: (query) => database.read((sql) => query(sql, findPlayer(sql, owner))),
  readOrThrow: (query) => database.readOrThrow((sql) => query(sql, findPlayer(sql, owner))),
  writeOrThrow(query) {
    const written = database.write((sql) => query(sql, playerId(sql, owner)));
    if (!written.ok) throw new StoreError(written.reason);
    return written.value;
  },
});
