// Lists of games, for the menu and the history screen.
import { levelOf } from '../engines/game.js';
import type { Entry } from '../machine/records.js';
import type { Sql } from './database.js';
import type { Save } from './games.js';
import { isBegun } from './schema.js';

type EntryRow = Omit<Entry, 'assisted'> & { readonly assisted: number };

const selectEntries =
  'SELECT id, game, size, mode, level, day, outcome, attempts, assisted, played_at AS at FROM games';
const newestFirst = 'ORDER BY played_at DESC, serial DESC';

const entryOf = (row: EntryRow): Entry => ({ ...row, assisted: row.assisted === 1 });

/** How a game will be listed once it is stored. */
export function unsavedEntry({ game: unsaved, now }: Save): Entry {
  const { id, game, secret, mode, day, state, assisted } = unsaved;
  const { outcome, attempts } = state;
  return {
    id,
    game,
    size: secret.length,
    mode,
    level: levelOf(unsaved),
    day,
    outcome,
    attempts,
    assisted,
    at: now,
  };
}

export function begunEntries(sql: Sql, player: number, limit: number): Entry[] {
  const query = `${selectEntries}
    WHERE player = ? AND outcome IS NULL AND ${isBegun} ${newestFirst} LIMIT ?`;
  return sql.all<EntryRow>(query, player, limit).map(entryOf);
}

/** The game played last, if the player left it before its first move. */
export function untouchedEntry(sql: Sql, player: number): Entry | undefined {
  const query = `${selectEntries}
    WHERE player = ?1 AND id = (SELECT latest FROM players WHERE id = ?1) AND NOT ${isBegun}`;
  const row = sql.get<EntryRow>(query, player);
  return row && entryOf(row);
}

/** The game stored first for that day: an import may have brought a second. */
export function dailyEntry(sql: Sql, player: number, day: string): Entry | undefined {
  const query = `${selectEntries} WHERE player = ? AND day = ? ORDER BY serial LIMIT 1`;
  const row = sql.get<EntryRow>(query, player, day);
  return row && entryOf(row);
}

export const countFinished = (sql: Sql, player: number): number =>
  sql.get<{ count?: number }>('SELECT sum(games) AS count FROM tallies WHERE player = ?', player)?.count ?? 0;

/** Numbers are counted back from the newest game and not stored, as an import may put older games in between. */
export function finishedEntries(sql: Sql, player: number, newest: number, limit: number): Entry[] {
  const count = countFinished(sql, player);
  const first = Math.min(newest, count);
  const query = `${selectEntries} WHERE player = ? AND outcome NOT NULL ${newestFirst} LIMIT ? OFFSET ?`;
  const rows = sql.all<EntryRow>(query, player, limit, count - first);
  return rows.map((row, index) => ({ ...entryOf(row), number: first - index }));
}
