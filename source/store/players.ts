// The table of players: who they are and what they have chosen.
import type { Settings } from '../machine/records.js';
import type { Sql } from './database.js';

export const findPlayer = (sql: Sql, key: string): number | undefined =>
  sql.get<{ id: number }>('SELECT id FROM players WHERE key = ?', key)?.id;

/** Adds the holder of `key`, or gives them their new name. */
export function enrolPlayer(sql: Sql, key: string, name: string): void {
  const query = 'INSERT INTO players (key, name) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET name = ?2';
  sql.run(query, key, name);
}

export function readSettings(sql: Sql, player: number): Partial<Settings> {
  // Through `json()`, so that text which is not JSON is reported as damage.
  const row = sql.get<{ chosen: string }>(
    'SELECT json(settings) AS chosen FROM players WHERE id = ?',
    player,
  );
  return JSON.parse(row?.chosen ?? '{}');
}

/** Merges, so that two terminals changing different settings both have their way. */
export function writeSettings(sql: Sql, player: number, changes: Partial<Settings>): void {
  const query = 'UPDATE players SET settings = json_patch(settings, ?) WHERE id = ?';
  sql.run(query, JSON.stringify(changes), player);
}
