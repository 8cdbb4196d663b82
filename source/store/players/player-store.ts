import {
  defaultSettings,
  type PlayedDay,
  type Rivalry,
  type Settings,
  type Standing,
  type Statistic,
  type StoreProblem,
} from '../../machine/records.js';
import { type Skills, skillsOf } from '../analysis.js';
import { readLeaderboard, readLeaderboardStamp } from '../daily.js';
import { hasUnknownGames } from '../games/known.js';
import { type GameLists, gameListsOf } from '../games/lists.js';
import type { FinishedGame } from '../games/read.js';
import { type GameStore, savedGamesOf } from '../games/saved.js';
import { importGame, setLastFinished } from '../games/write.js';
import { readPlayedDays, readRivalries } from '../history/overview.js';
import { readStatistics } from '../history/statistics.js';
import { type OpenPuzzles, openPuzzlesOf } from '../puzzle/open.js';
import { type Puzzles, puzzlesOf } from '../puzzle/results.js';
import type { Database } from '../sqlite/database.js';
import { StoreError } from '../sqlite/trouble.js';
import type { Allowance } from './allowance.js';
import { playerFileOf } from './player-file.js';
import { playerId } from './players.js';
import { readSettings, writeSettings } from './settings.js';

export type { FinishedGame };

/**
 * One player's part of the store. A write that the file refuses is held, and shows in reads meanwhile; a
 * read that fails answers empty. Either sets `trouble`. What throws a `StoreError` instead says so.
 */
export type PlayerStore = GameStore &
  GameLists &
  Skills &
  Puzzles &
  OpenPuzzles &
  Pick<Database, 'onTrouble' | 'flush' | 'batch' | 'checkReadable'> & {
    /** Why not all that this player did is saved. On a host it names no file. */
    trouble(): StoreProblem | undefined;
    /** Whether any stored setting or game means nothing to this version, and so is not shown. */
    hasPassedOver(): boolean;
    settings(): Settings;
    saveSettings(changes: Partial<Settings>): void;
    statistics(): Statistic[];
    playedDays(): PlayedDay[];
    rivalries(): Rivalry[];
    /** The best `limit` of that day, and then this player if they came lower. */
    leaderboard(day: string, limit: number): Standing[];
    /** Changes whenever that leaderboard does, and costs far less to read. */
    leaderboardStamp(day: string): string | undefined;
    /** Adds all the games that are not there yet and counts them, or adds none and throws a `StoreError`. */
    add(games: readonly FinishedGame[]): number;
  };

/** `allowance` is given for a player on a host, who is told nothing of the host's files. */
export function playerStoreOf(database: Database, owner: string, allowance?: Allowance): PlayerStore {
  const file = playerFileOf(database, owner);
  const { read } = file;
  const heldSettings = (): Partial<Settings> | undefined => database.held(writeSettings, owner)[0]?.changes;

  return {
    ...savedGamesOf(file, allowance),
    ...gameListsOf(file),
    ...skillsOf(file),
    ...puzzlesOf(file, allowance),
    ...openPuzzlesOf(file),
    onTrouble: database.onTrouble,
    flush: database.flush,
    batch: database.batch,
    checkReadable: database.checkReadable,

    trouble() {
      const trouble = database.trouble(owner);
      if (!allowance) return trouble;
      return allowance.isSpent() ? { cause: 'limit' } : trouble && { cause: 'host' };
    },

    hasPassedOver: () =>
      read((sql, player) => !readSettings(sql, player).isSound || hasUnknownGames(sql, player)) ?? false,

    settings: () => ({ ...defaultSettings, ...read(readSettings)?.chosen, ...heldSettings() }),

    saveSettings(changes) {
      const change = { owner, changes: { ...heldSettings(), ...changes } };
      database.save(writeSettings, change, { owner, replaces: 'settings' });
    },

    statistics: () => read(readStatistics) ?? [],
    playedDays: () => read(readPlayedDays) ?? [],
    rivalries: () => read(readRivalries) ?? [],
    leaderboard: (day, limit) => read((sql, player) => readLeaderboard(sql, player, day, limit)) ?? [],
    leaderboardStamp: (day) => database.read((sql) => readLeaderboardStamp(sql, day)),

    add(games) {
      const added = database.write((sql) => {
        const player = playerId(sql, owner);
        const count = games.filter((game) => importGame(sql, player, game)).length;
        // Among games from elsewhere, only the time can tell which was the last.
        if (count > 0) setLastFinished(sql, player, undefined);
        return count;
      });
      if (!added.ok) throw new StoreError(added.reason);
      return added.value;
    },
  };
}
