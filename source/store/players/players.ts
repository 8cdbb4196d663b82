// The table of players. Outside a transaction a player is identified by their key, as they may have no row yet.
import type { Sql } from '../sqlite/sql.js';
import type { Write } from '../sqlite/write-queue.js';

/** This stands in for a key when the player is at this machine's own terminal. */
export const localOwner = 'local';
const localPlayer = 1;

/** Returns the id of the player's row, or 0 if they have none yet. */
export function findPlayer(sql: Sql, key: string): number {
  if (key === localOwner) return localPlayer;
  return sql.get<{ id: number }>('SELECT id FROM players WHERE key = ?', key)?.id ?? 0;
}

/** Returns the id of the player's row, and adds the row if there is none. Call it only in a write. */
export function playerId(sql: Sql, key: string): number {
  if (key === localOwner) sql.run('INSERT OR IGNORE INTO players (id) VALUES (?)', localPlayer);
  return findPlayer(sql, key) || Number(sql.run('INSERT INTO players (key) VALUES (?)', key).lastInsertRowid);
}

export const readName = (sql: Sql, key: string): string | undefined =>
  sql.get<{ name: string }>('SELECT name FROM players WHERE key = ?', key)?.name;

export const writeName: Write<{ readonly key: string; readonly name: string }> = (sql, { key, name }) => {
  sql.run('UPDATE players SET name = ? WHERE id = ?', name, playerId(sql, key));
};
