import { type Game, type GameRecord, recordOf } from '../engines/game.js';
import {
  type Daily,
  defaultSettings,
  type Entry,
  type Settings,
  type Standing,
  type Statistic,
  type Trouble,
} from '../machine/records.js';
import { readDaily, readLeaderboard } from './daily.js';
import type { Database } from './database.js';
import { begunEntries, countFinished, finishedEntries, unsavedEntry, untouchedEntry } from './entries.js';
import {
  type FinishedGame,
  importGame,
  readGame,
  readPage,
  type Save,
  writeGame,
  writeNotes,
} from './games.js';
import { readSettings, writeSettings } from './players.js';
import { readStatistics } from './statistics.js';
import { StoreError } from './trouble.js';

export type { FinishedGame };

/**
 * One player's part of the store. Only `add` throws. Any other write that fails sets `trouble` and
 * waits in memory for the next one that succeeds; a read that fails sets `trouble` and answers empty.
 */
export type PlayerStore = {
  trouble(): Trouble | undefined;
  settings(): Settings;
  saveSettings(changes: Partial<Settings>): void;
  /**
   * Stores the game with its moves from index `from` on. If another terminal has moved in it, or has
   * begun that day's daily, stores nothing and returns the game as that terminal left it.
   */
  save(game: Game, from: number, now: number): GameRecord | undefined;
  saveNotes(id: string, notes: string): void;
  /** Tries again to store whatever is waiting. */
  flush(): void;
  game(id: string): GameRecord | undefined;
  /** Last played first. A free game with no move or note is listed only if it was played last of all. */
  unfinished(limit: number): Entry[];
  finishedCount(): number;
  /** The games numbered `newest`, `newest - 1` and so on. They are numbered from 1 as they ended. */
  finished(newest: number, limit: number): Entry[];
  statistics(): Statistic[];
  daily(day: string): Daily;
  /** The best `limit` of that day, and then this player if they came lower. */
  leaderboard(day: string, limit: number): Standing[];
  /** Oldest first. No read stays open while the caller is busy with a game. */
  finishedGames(): Iterable<FinishedGame>;
  /** Adds all the games that are not there yet and counts them, or adds none and throws a `StoreError`. */
  add(games: readonly FinishedGame[]): number;
};

/** What has yet to reach the file. Games are in the order last played. */
type Unsaved = {
  readonly games: Map<string, Save>;
  readonly notes: Map<string, string>;
  settings?: Partial<Settings>;
  trouble?: Trouble;
};

const nothingUnsaved = (): Unsaved => ({ games: new Map(), notes: new Map() });

export function playerStoreOf(database: Database, player: number): PlayerStore {
  const { read, write } = database;
  let unsaved = nothingUnsaved();
  /** What was found in place of a game, by its id, until `save` has told the caller. */
  const overtaken = new Map<string, GameRecord>();

  function flush(): void {
    const { games, notes, settings } = unsaved;
    const written = write((sql) => {
      const found = new Map([...games].map(([id, save]) => [id, writeGame(sql, player, save)]));
      for (const [id, text] of notes) writeNotes(sql, player, id, text);
      if (settings) writeSettings(sql, player, settings);
      return found;
    });
    if (!written.ok) {
      unsaved.trouble = written.reason;
      return;
    }
    unsaved = nothingUnsaved();
    for (const [id, record] of written.value) if (record) overtaken.set(id, record);
  }

  const storedCount = (): number => read((sql) => countFinished(sql, player)) ?? 0;
  const waitingFinished = (): Save[] => [...unsaved.games.values()].filter(({ game }) => game.state.outcome);

  return {
    // On a host, another player's write may succeed while this player's games are still waiting.
    trouble: () => database.trouble() ?? unsaved.trouble,

    settings: () => ({
      ...defaultSettings,
      ...read((sql) => readSettings(sql, player)),
      ...unsaved.settings,
    }),

    saveSettings(changes) {
      unsaved.settings = { ...unsaved.settings, ...changes };
      flush();
    },

    save(game, from, now) {
      if (!overtaken.has(game.id)) {
        const waiting = unsaved.games.get(game.id);
        unsaved.games.delete(game.id);
        unsaved.games.set(game.id, { game, from: waiting?.from ?? from, now });
        flush();
      }
      const found = overtaken.get(game.id);
      overtaken.delete(game.id);
      return found;
    },

    saveNotes(id, notes) {
      unsaved.notes.set(id, notes);
      flush();
    },

    flush() {
      if (unsaved.trouble) flush();
    },

    game(id) {
      const waiting = unsaved.games.get(id)?.game;
      const record = waiting ? recordOf(waiting) : read((sql) => readGame(sql, player, id));
      return record && { ...record, notes: unsaved.notes.get(id) ?? record.notes };
    },

    unfinished(limit) {
      const hasBegun = ({ id, moves, mode }: Game): boolean =>
        moves.length > 0 || mode !== 'free' || unsaved.notes.has(id);
      const waiting = [...unsaved.games.values()]
        .reverse()
        .filter(({ game }, index) => !game.state.outcome && (index === 0 || hasBegun(game)));
      const stored = read((sql) => {
        const untouched = unsaved.games.size === 0 && untouchedEntry(sql, player);
        const begun = begunEntries(sql, player, limit + unsaved.games.size);
        return untouched ? [untouched, ...begun] : begun.filter(({ id }) => !unsaved.games.has(id));
      });
      return [...waiting.map(unsavedEntry), ...(stored ?? [])].slice(0, limit);
    },

    finishedCount: () => storedCount() + waitingFinished().length,

    finished(newest, limit) {
      const count = storedCount();
      const waiting = waitingFinished()
        .map((save, index) => ({ ...unsavedEntry(save), number: count + index + 1 }))
        .filter(({ number }) => number <= newest);
      const stored = read((sql) => finishedEntries(sql, player, newest, limit)) ?? [];
      return [...waiting.reverse(), ...stored].slice(0, limit);
    },

    statistics: () => read((sql) => readStatistics(sql, player)) ?? [],
    leaderboard: (day, limit) => read((sql) => readLeaderboard(sql, player, day, limit)) ?? [],

    daily(day) {
      const stored = read((sql) => readDaily(sql, player, day)) ?? { streak: 0 };
      const waiting = [...unsaved.games.values()].find(({ game }) => game.day === day);
      return waiting ? { ...stored, entry: unsavedEntry(waiting) } : stored;
    },

    *finishedGames() {
      let page = read((sql) => readPage(sql, player));
      while (page) {
        const { games, next } = page;
        yield* games;
        page = next && read((sql) => readPage(sql, player, next));
      }
    },

    add(games) {
      // Memory that stands in for the file would take the games, and lose them.
      if (database.lasting) throw new StoreError(database.lasting);
      const added = write((sql) => games.filter((game) => importGame(sql, player, game)).length);
      if (!added.ok) throw new StoreError(added.reason);
      return added.value;
    },
  };
}
