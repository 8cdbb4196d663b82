// Whole games, with their moves, to and from their rows.
import type { Outcome } from '../engines/contract.js';
import { type Game, type GameRecord, pointsSpent } from '../engines/game.js';
import type { Sequence } from '../engines/sequence.js';
import type { Level } from '../engines/versus.js';
import type { Sql } from './database.js';

export type FinishedGame = GameRecord & {
  readonly outcome: Outcome;
  readonly attempts: number;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
};

/** A game to store. The moves before index `from` are stored already. */
export type Save = { readonly game: Game; readonly from: number; readonly now: number };

/** A place in the history, to read on from. */
type Bookmark = { readonly endedAt: number; readonly serial: number };
type Page = { readonly games: readonly FinishedGame[]; readonly next?: Bookmark };

type RecordRow = Omit<GameRecord, 'rival' | 'moves' | 'assisted'> & {
  readonly level?: Level;
  readonly rivalSecret?: string;
  readonly moves: string;
  readonly assisted: number;
};
type FinishedRow = RecordRow & Bookmark & Pick<FinishedGame, 'outcome' | 'attempts'>;

const recordColumns = `
  id, game, secret, mode, day, level, rival_secret AS rivalSecret, assisted, notes, started_at AS startedAt,
  (SELECT json_group_array(move ORDER BY number) FROM moves WHERE moves.game = serial) AS moves`;

const recordOf = ({ level, rivalSecret, moves, assisted, ...row }: RecordRow): GameRecord =>
  ({
    ...row,
    ...(level && rivalSecret && { rival: { level, secret: rivalSecret } }),
    moves: JSON.parse(moves),
    assisted: assisted === 1,
  }) as GameRecord;

export function readGame(sql: Sql, player: number, id: string): GameRecord | undefined {
  const row = sql.get<RecordRow>(
    `SELECT ${recordColumns} FROM games WHERE player = ? AND id = ?`,
    player,
    id,
  );
  return row && recordOf(row);
}

/** The next finished games, oldest first. */
export function readPage(sql: Sql, player: number, after?: Bookmark): Page {
  const rows = sql.all<FinishedRow>(
    `SELECT ${recordColumns}, outcome, attempts, played_at AS endedAt, serial FROM games
     WHERE player = ? AND outcome NOT NULL AND (played_at, serial) > (?, ?)
     ORDER BY played_at, serial LIMIT 1000`,
    player,
    after?.endedAt ?? Number.MIN_SAFE_INTEGER,
    after?.serial ?? 0,
  );
  const games = rows.map(({ outcome, attempts, endedAt, serial: _, ...row }) => ({
    ...recordOf(row),
    outcome,
    attempts,
    endedAt,
  }));
  return { games, next: rows.at(-1) };
}

function insertMoves(sql: Sql, serial: number, moves: Sequence<string>, from: number): void {
  const added = JSON.stringify(moves.slice(from));
  sql.run('INSERT INTO moves SELECT ?, ? + key, value FROM json_each(?)', serial, from, added);
}

type Summary = { at: number; attempts: number; spent: number; outcome?: Outcome; imported: boolean };

/** Says whether the game was new. */
function insertGame(sql: Sql, player: number, game: Game | GameRecord, summary: Summary): boolean {
  const rival = game.mode === 'versus' ? game.rival : undefined;
  const { changes, lastInsertRowid } = sql.run(
    `INSERT INTO games (
       player, id, game, secret, mode, day, level, rival_secret, assisted, notes, started_at, move_count,
       played_at, attempts, spent, outcome, imported
     ) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (player, id) DO NOTHING`,
    ...[player, game.id, game.game, game.secret, game.mode, game.day, rival?.level, rival?.secret],
    ...[game.assisted, game.notes, game.startedAt, game.moves.length],
    ...[summary.at, summary.attempts, summary.spent, summary.outcome, summary.imported],
  );
  if (changes > 0) insertMoves(sql, Number(lastInsertRowid), game.moves, 0);
  return changes > 0;
}

/** Finishes a game that was copied from here unfinished, and played on elsewhere. Says whether it was one. */
function finishGame(sql: Sql, player: number, game: FinishedGame): boolean {
  const query = 'SELECT serial FROM games WHERE player = ? AND id = ? AND secret = ? AND outcome IS NULL';
  const { serial } = sql.get<{ serial: number }>(query, player, game.id, game.secret) ?? {};
  const moves = serial && readGame(sql, player, game.id)?.moves;
  if (!serial || !moves || moves.some((move, index) => move !== game.moves[index])) return false;
  insertMoves(sql, serial, game.moves, moves.length);
  sql.run(
    `UPDATE games
     SET played_at = ?, move_count = ?, attempts = ?, outcome = ?, assisted = ?, notes = ?, imported = 1
     WHERE serial = ?`,
    ...[game.endedAt, game.moves.length, game.attempts, game.outcome, game.assisted, game.notes, serial],
  );
  return true;
}

/** Says whether the history gained it. Points spent matter only on the leaderboard, which takes no imports. */
export function importGame(sql: Sql, player: number, game: FinishedGame): boolean {
  const { endedAt, attempts, outcome } = game;
  const summary = { at: endedAt, attempts, spent: 0, outcome, imported: true };
  return insertGame(sql, player, game, summary) || finishGame(sql, player, game);
}

/** If another terminal got there first, writes nothing and returns what that one stored. */
export function writeGame(sql: Sql, player: number, { game, from, now }: Save): GameRecord | undefined {
  const { state } = game;
  const { attempts, outcome } = state;
  const spent = pointsSpent(game);
  const stored = sql.get<{ serial: number; moves: number }>(
    'SELECT serial, move_count AS moves FROM games WHERE player = ? AND id = ?',
    player,
    game.id,
  );

  if (stored) {
    if (stored.moves !== from) return readGame(sql, player, game.id);
    insertMoves(sql, stored.serial, game.moves, from);
    // Help once given stays on the record, even if the next move comes from a terminal without it.
    sql.run(
      `UPDATE games
       SET played_at = ?, move_count = ?, attempts = ?, spent = ?, outcome = ?, assisted = max(assisted, ?)
       WHERE serial = ? AND outcome IS NULL`,
      ...[now, game.moves.length, attempts, spent, outcome, game.assisted, stored.serial],
    );
  } else {
    const daily = sql.get<RecordRow>(
      `SELECT ${recordColumns} FROM games WHERE player = ? AND day = ? ORDER BY serial LIMIT 1`,
      player,
      game.day,
    );
    if (daily) return recordOf(daily);
    insertGame(sql, player, game, { at: now, attempts, spent, outcome, imported: false });
  }
  sql.run('UPDATE players SET latest = ?1 WHERE id = ?2 AND latest IS NOT ?1', game.id, player);
  return undefined;
}

export function writeNotes(sql: Sql, player: number, id: string, notes: string): void {
  sql.run('UPDATE games SET notes = ? WHERE player = ? AND id = ?', notes, player, id);
}
