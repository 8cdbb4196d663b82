import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { onTestFinished } from 'vitest';
import { accept, type Result } from '../../source/engines/contract.js';
import { type Game, type GameRecord, recordOf } from '../../source/engines/game.js';
import type { FinishedGame, PlayerStore } from '../../source/store/players/player-store.js';
import type { Hosting } from '../../source/store/sqlite/database.js';
import { databaseFile } from '../../source/store/sqlite/location.js';
import { openStore, type Store } from '../../source/store/store.js';
import { exportHistory } from '../../source/store/transfer/export.js';
import { createHistoryReader, type ImportFault } from '../../source/store/transfer/import.js';
import { played } from '../support/game.js';

export const fixture = (name: string): string => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/**
 * What `history --json` prints for the local player of `format-1.db`: every kind of finished game.
 * Named `.txt` so that the formatter leaves it alone.
 */
export const sampleHistory: string = readFileSync(fixture('history.txt'), 'utf8');

/** In memory unless given a folder. Closed when the test ends. */
export function open(folder?: string, hosting?: Hosting): Store {
  const store = openStore(folder, hosting);
  onTestFinished(store.close);
  return store;
}

/** The folder's file as another program would open it. Closed when the test ends. */
export function openRaw(folder: string): DatabaseSyncInstance {
  const sqlite = new DatabaseSync(databaseFile(folder));
  onTestFinished(() => sqlite.close());
  return sqlite;
}

/** Keeps every other connection from even reading the folder's file. Returns a function that ends that. */
export function lockExclusively(folder: string): () => void {
  const sqlite = new DatabaseSync(databaseFile(folder));
  sqlite.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT');
  return () => sqlite.close();
}

/** Baseball against 2865 unless `rest` says otherwise. Moves are separated by spaces. */
export const gameOf = (id: string, moves = '', rest: Partial<GameRecord> = {}): Game =>
  played(rest.secret ?? '2865', moves.split(' ').filter(Boolean), { id, ...rest });

export const dailyOf = (id: string, day: string, moves = '', rest: Partial<GameRecord> = {}): Game =>
  gameOf(id, moves, { mode: 'daily', day, ...rest });

export { recordOf };

export function finishedOf(game: Game, endedAt: number): FinishedGame {
  const { outcome, attempts } = game.state;
  if (!outcome) throw new Error(`${game.id} is not over`);
  return { ...recordOf(game), outcome, attempts, endedAt };
}

export const idsOf = (games: Iterable<{ readonly id: string }>): string[] => [...games].map(({ id }) => id);

export const exported = (player: PlayerStore): string => [...exportHistory(player)].join('');

/** The games of a file that arrives `pieceLength` bytes at a time. */
export function readHistory(bytes: Uint8Array, pieceLength = 65_536): Result<FinishedGame[], ImportFault> {
  const reader = createHistoryReader();
  for (let at = 0; at < bytes.length; at += pieceLength) reader.write(bytes.subarray(at, at + pieceLength));
  const history = reader.end();
  const games = history.ok ? accept([...history.value.batches()].flat()) : history;
  reader.close();
  return games;
}
