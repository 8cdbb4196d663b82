import type { Trouble } from '../machine/records.js';
import type { Language } from '../text/language.js';
import { memoryDatabase, openDatabase, readOnlyDatabase } from './database.js';
import { databaseFile } from './location.js';
import { type PlayerStore, playerStoreOf } from './player-store.js';
import { enrolPlayer, findPlayer, readSettings } from './players.js';
import { localPlayer } from './schema.js';

export type Store = {
  /** Whoever sits at this machine. */
  local(): PlayerStore;
  /** The holder of an SSH key, by its fingerprint. They go by `name` from now on. */
  player(key: string, name: string): PlayerStore;
  trouble(): Trouble | undefined;
  close(): void;
};

/** Without a folder, games are kept in memory only. Never throws: see `trouble`. */
export function openStore(folder: string | undefined): Store {
  const database = folder === undefined ? memoryDatabase() : openDatabase(databaseFile(folder));
  const local = playerStoreOf(database, localPlayer);
  return {
    local: () => local,
    player(key, name) {
      database.write((sql) => enrolPlayer(sql, key, name));
      const id = database.read((sql) => findPlayer(sql, key));
      // A newcomer for whom there is no room still gets to play.
      return id
        ? playerStoreOf(database, id)
        : playerStoreOf(memoryDatabase(database.trouble()), localPlayer);
    },
    trouble: local.trouble,
    close() {
      local.flush();
      database.close();
    },
  };
}

/** A look at the saved language that creates nothing and never throws. */
export function savedLanguage(folder: string): Language | undefined {
  const database = readOnlyDatabase(databaseFile(folder));
  const settings = database?.read((sql) => readSettings(sql, localPlayer));
  database?.close();
  return settings?.language;
}
