// Lists and blocks the keys that a host has seen. The host and `strikeball players` share the file.
import { countFinished } from '../games/entries.js';
import { knownTime } from '../games/known.js';
import type { Database, Write } from '../sqlite/database.js';
import { StoreError } from '../sqlite/errors.js';
import { findPlayer, playerId } from './players.js';
import { readPlayerName } from './settings.js';

export type KnownPlayer = {
  readonly key: string;
  readonly name: string;
  /** The number of finished games. */
  readonly games: number;
  /** The last visit, in milliseconds since 1970. Format 1 stored none for a player without games. */
  readonly visitedAt?: number;
  readonly blocked: boolean;
};

export type Roster = {
  /** Returns the players, latest visitor first. Throws a `StoreError`. */
  list(): KnownPlayer[];
  /** Returns the name of the key's holder, or nothing if the host has never seen it. Throws a `StoreError`. */
  setBlocked(key: string, isBlocked: boolean): string | undefined;
  /** Returns nothing if the file cannot be read. */
  blockedKeys(): string[] | undefined;
  /** Whether the file has this key. While the file cannot be read, it is taken to have every key. */
  has(key: string): boolean;
  noteVisit(key: string, at: number): void;
};

type Row = { id: number; key: string; visitedAt?: number; blocked: number };

const writeVisit: Write<{ key: string; at: number }> = (sql, { key, at }) => {
  sql.run('UPDATE players SET visited_at = ? WHERE id = ?', at, playerId(sql, key));
};

export const rosterOf = (database: Database): Roster => ({
  list: () =>
    database.readOrThrow((sql) =>
      sql
        .all<Row>(
          'SELECT id, key, visited_at AS visitedAt, blocked FROM players WHERE key NOT NULL ORDER BY 3 DESC, id',
        )
        .map(({ id, key, visitedAt, blocked }) => ({
          key,
          name: readPlayerName(sql, id),
          games: countFinished(sql, id),
          visitedAt: visitedAt && knownTime(visitedAt),
          blocked: blocked === 1,
        })),
    ),

  setBlocked(key, isBlocked) {
    const written = database.write((sql) => {
      const query = 'UPDATE players SET blocked = ? WHERE key = ? RETURNING id';
      const row = sql.get<{ id: number }>(query, isBlocked, key);
      return row && readPlayerName(sql, row.id);
    });
    if (!written.ok) throw new StoreError(written.reason);
    return written.value;
  },

  has: (key) => database.read((sql) => findPlayer(sql, key)) !== 0,

  blockedKeys: () =>
    database
      .read((sql) => sql.all<{ key: string }>('SELECT key FROM players WHERE blocked = 1'))
      ?.map(({ key }) => key),

  // The write is not queued as the player's own, or a failure would mark their games as not saved.
  noteVisit: (key, at) => void database.save(writeVisit, { key, at }, { owner: 'visits', replaces: key }),
});
