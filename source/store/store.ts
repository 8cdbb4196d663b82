import { existsSync } from 'node:fs';
import type { FileProblem } from '../machine/records.js';
import type { Language } from '../text/language.js';
import { type PlayerStore, playerStoreOf } from './players/player-store.js';
import { findPlayer, localOwner, readName, writeName } from './players/players.js';
import { createQuotas } from './players/quota.js';
import { readSettings } from './players/settings.js';
import {
  type Database,
  type Hosting,
  lockTimeoutMs,
  memoryDatabase,
  openDatabase,
} from './sqlite/database.js';
import { openToRead } from './sqlite/file.js';
import { databaseFile } from './sqlite/location.js';
import { sqlOf } from './sqlite/sql.js';

export type Store = {
  /** For the parts of the store that belong to no one player. */
  readonly database: Database;
  /** Whoever sits at this machine. */
  local(): PlayerStore;
  /** The holder of an SSH key, by its fingerprint. They go by `name` from now on. */
  player(key: string, name: string, address?: string): PlayerStore;
  /** Someone without a key, whose games are in memory until `close`. */
  guest(): { readonly player: PlayerStore; close(): void };
  problem(): FileProblem | undefined;
  close(): void;
};

/** Without a folder, games are kept in memory only. A problem with the file is never thrown: see `problem`. */
export function openStore(folder: string | undefined, hosting?: Hosting): Store {
  const database = folder === undefined ? memoryDatabase() : openDatabase(databaseFile(folder), hosting);
  const { file } = database;
  const local = playerStoreOf(database, localOwner);
  const quotaOf = createQuotas((owner) => hosting?.report({ kind: 'limit', file, owner }));
  /** The keys whose bad rows the log has been told of. */
  const reported = new Set<string>();

  return {
    database,
    local: () => local,
    player(key, name, address) {
      const known = database.held(writeName, key)[0]?.name ?? database.read((sql) => readName(sql, key));
      if (known !== name) database.save(writeName, { key, name }, { owner: key, replaces: 'name' });
      const player = playerStoreOf(database, key, quotaOf(key, address));
      if (!reported.has(key) && player.hasPassedOver()) {
        reported.add(key);
        hosting?.report({ kind: 'passed-over', file, owner: key });
      }
      return player;
    },
    guest() {
      const memory = memoryDatabase();
      const player = playerStoreOf(memory, localOwner, createQuotas(() => {})(localOwner));
      // A guest may look at the host's leaderboard, but is never on it.
      const { leaderboard, leaderboardStamp } = local;
      return { player: { ...player, leaderboard, leaderboardStamp }, close: memory.close };
    },
    problem: () => database.problem(localOwner),
    close: database.close,
  };
}

/** Without a database file the store is empty, so that a mistyped `--data-dir` creates no folder. */
export const openExistingStore = (folder: string): Store =>
  openStore(existsSync(databaseFile(folder)) ? folder : undefined);

/** A look at the saved language that creates nothing, for commands that work without the file. */
export function savedLanguage(folder: string): Language | undefined {
  try {
    const { sqlite } = openToRead(databaseFile(folder), lockTimeoutMs);
    try {
      const sql = sqlOf(sqlite);
      return readSettings(sql, findPlayer(sql, localOwner)).chosen.language;
    } finally {
      sqlite.close();
    }
  } catch {
    // This is also how an error message finds its language, so it must not raise another.
    return undefined;
  }
}
