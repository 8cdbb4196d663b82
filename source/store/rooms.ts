// Rooms, each as its setup and its log. A move and the games that it finishes are stored together.
import { replay } from '../engines/game.js';
import type { RoomGame } from '../engines/rooms/games.js';
import type { RoomSetup, TimedMove } from '../engines/rooms/room.js';
import { writeGame } from './games/write.js';
import type { Database, Write } from './sqlite/database.js';
import type { Sql } from './sqlite/sql.js';

export type RoomChange = {
  readonly setup: RoomSetup;
  /** The place in the log of the first of `moves`. At 0 the room is new. */
  readonly from: number;
  readonly moves: readonly TimedMove[];
  readonly games: readonly (RoomGame & { readonly key: string })[];
  /** Given when the room ends, in milliseconds since 1970. */
  readonly endedAt?: number;
};

export type RoomStore = {
  /** What the file refuses is held, and written with the room's next change or by itself. */
  save(change: RoomChange): void;
  isSaved(code: string): boolean;
  has(code: string): boolean;
  /** Nothing for a room that ended before `oldest`. Throws if it cannot be read. */
  read(code: string, oldest: number): { setup: RoomSetup; log: TimedMove[]; endedAt?: number } | undefined;
  /** Of the rooms that are not over, oldest first. */
  openCodes(): string[];
  /** Deletes a few rooms that ended before `oldest`, or are not among the latest `kept` to end. */
  purge(oldest: number, kept: number): void;
  /** The last time that is known on the rooms' clock. */
  readClock(): number | undefined;
  saveClock(time: number): void;
};

function deleteRoom(sql: Sql, code: string): void {
  sql.run('DELETE FROM room_moves WHERE room = ?', code);
  sql.run('DELETE FROM rooms WHERE code = ?', code);
}

const writeClock: Write<number> = (sql, time) => {
  sql.run('UPDATE room_clock SET time = max(coalesce(time, 0), ?)', time);
};

const writeChange: Write<RoomChange> = (sql, { setup, from, moves, games, endedAt }) => {
  const { code } = setup;
  if (from === 0) {
    deleteRoom(sql, code);
    sql.run('INSERT INTO rooms (code, setup) VALUES (?, ?)', code, JSON.stringify(setup));
  }
  sql.run(
    'INSERT INTO room_moves SELECT ?, ? + key, value FROM json_each(?)',
    code,
    from,
    JSON.stringify(moves),
  );
  writeClock(sql, moves.at(-1)?.at ?? 0);
  if (endedAt !== undefined) sql.run('UPDATE rooms SET ended_at = ? WHERE code = ?', endedAt, code);
  for (const { key, record, endedAt: now } of games) {
    const game = replay(record);
    if (game.ok) writeGame(sql, { owner: key, game: game.value, from: 0, now });
  }
};

const writePurge: Write<{ oldest: number; kept: number }> = (sql, { oldest, kept }) => {
  const ended = 'SELECT code FROM rooms WHERE ended_at NOT NULL';
  const codes = [
    ...sql.all<{ code: string }>(`${ended} AND ended_at < ? LIMIT 3`, oldest),
    ...sql.all<{ code: string }>(`${ended} ORDER BY ended_at DESC LIMIT 3 OFFSET ?`, kept),
  ];
  for (const { code } of codes) deleteRoom(sql, code);
};

const ownerOf = (code: string): string => `room:${code}`;

export function roomStoreOf(database: Database): RoomStore {
  /** One change for each room, so that a log never has a gap, however long the file refuses. */
  const unsaved = new Map<string, RoomChange>();

  return {
    save(latest) {
      const { code } = latest.setup;
      const held = unsaved.get(code);
      const change = held
        ? {
            ...held,
            moves: held.moves.concat(latest.moves),
            games: held.games.concat(latest.games),
            endedAt: held.endedAt ?? latest.endedAt,
          }
        : latest;
      unsaved.set(code, change);
      database.save(writeChange, change, {
        owner: ownerOf(code),
        replaces: 'log',
        onSaved: () => unsaved.delete(code),
      });
    },
    isSaved: (code) => !unsaved.has(code),
    has: (code) => database.read((sql) => sql.get('SELECT 1 FROM rooms WHERE code = ?', code)) !== undefined,
    read: (code, oldest) =>
      database.readOrThrow((sql) => {
        const query =
          'SELECT setup, ended_at AS endedAt FROM rooms WHERE code = ? AND (ended_at IS NULL OR ended_at >= ?)';
        const row = sql.get<{ setup: string; endedAt?: number }>(query, code, oldest);
        if (!row) return undefined;
        const { moves = '' } =
          sql.get<{ moves?: string }>(
            'SELECT group_concat(move) AS moves FROM (SELECT move FROM room_moves WHERE room = ? ORDER BY number)',
            code,
          ) ?? {};
        return { setup: JSON.parse(row.setup), log: JSON.parse(`[${moves}]`), endedAt: row.endedAt };
      }),
    openCodes() {
      const query = 'SELECT code FROM rooms WHERE ended_at IS NULL ORDER BY rowid';
      return (database.read((sql) => sql.all<{ code: string }>(query)) ?? []).map(({ code }) => code);
    },
    purge: (oldest, kept) =>
      void database.save(writePurge, { oldest, kept }, { owner: 'rooms', replaces: 'purge' }),
    readClock: () => database.read((sql) => sql.get<{ time?: number }>('SELECT time FROM room_clock'))?.time,
    saveClock: (time) => void database.save(writeClock, time, { owner: 'rooms', replaces: 'clock' }),
  };
}
