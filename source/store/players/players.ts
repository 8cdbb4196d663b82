// The table of players. Outside a transaction a player is known by their key, as they may have no row yet.
import type { Sql } from '../sqlite/sql.js';
import type { Write } from '../sqlite/write-queue.js';

/** Stands for the key of whoever plays at this machine's own terminal. Everyone else came in over SSH. */
export const localOwner = 'local';
const localPlayer = 1;

/** The player's row, or 0, which no row has, if they have yet to be stored. */
export function findPlayer(sql: Sql, key: string): number {
  if (key === localOwner) return localPlayer;
  return sql.get<{ id: number }>('SELECT id FROM players WHERE key = ?', key)?.id ?? 0;
}

/** For a write: the player's row, which is added if there is none. */
export function playerId(sql: Sql, key: string): number {
  if (key === localOwner) sql.run('INSERT OR IGNORE INTO players (id) VALUES (?)', localPlayer);
  return findPlayer(sql, key) || Number(sql.run('INSERT INTO players (key) VALUES (?)', key).lastInsertRowid);
}

export const readName = (sql: Sql, key: string): string | undefined =>
  sql.get<{ name: string }>('SELECT name FROM players WHERE key = ?', key)?.name;

export const writeName: Write<{ readonly key: string; readonly name: string }> = (sql, { key, name }) => {
  sql.run('UPDATE players SET name = ? WHERE id = ?', name, playerId(sql, key));
};
