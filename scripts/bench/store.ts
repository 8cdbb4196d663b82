// Times the store as its history grows. Run with `npx tsx scripts/bench/store.ts`.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { secretAt } from '../../source/engines/baseball.js';
import { type Game, type GameRecord, replay } from '../../source/engines/game.js';
import { openDatabase } from '../../source/store/database.js';
import { exportHistory } from '../../source/store/export.js';
import { writeGame } from '../../source/store/games.js';
import { readHistory } from '../../source/store/import.js';
import { databaseFile } from '../../source/store/location.js';
import { enrolPlayer, findPlayer } from '../../source/store/players.js';
import { openStore } from '../../source/store/store.js';

const root = mkdtempSync(join(tmpdir(), 'strikeball-bench-'));
const start = Date.UTC(2026, 0);
const dayAt = (index: number): string => new Date(start + index * 86_400_000).toISOString().slice(0, 10);
const counted = (count: number): string => count.toLocaleString('en');

/** Prints the median time of `runs` runs. */
function report(label: string, runs: number, work: (run: number) => unknown): void {
  const times = Array.from({ length: runs }, (_, run) => {
    const before = performance.now();
    work(run);
    return performance.now() - before;
  }).sort((a, b) => a - b);
  console.log(`${label.padEnd(64)}${times[runs >> 1]?.toFixed(2).padStart(9)} ms`);
}

function gameOf(record: Pick<GameRecord, 'id' | 'secret' | 'moves'> & Partial<GameRecord>): Game {
  const game = replay({
    game: 'baseball',
    mode: 'free',
    assisted: false,
    notes: '',
    startedAt: start,
    ...record,
  });
  if (!game.ok) throw new Error(game.reason.refusal);
  return game.value;
}

/** The `index`th of a series of games, won in `attempts`. */
function wonGame(index: number, attempts: number): Pick<GameRecord, 'id' | 'secret' | 'moves'> {
  const moves = Array.from({ length: attempts }, (_, n) => secretAt(4, (index + attempts - 1 - n) % 3024));
  return { id: crypto.randomUUID(), secret: secretAt(4, index % 3024), moves };
}

function historyOf(count: number): Buffer {
  const games = Array.from({ length: count }, (_, index) => {
    const attempts = 3 + (index % 6);
    const at = new Date(start + index * 60_000).toISOString();
    const kind = { game: 'baseball', size: 4, mode: 'free', assisted: false };
    return { ...wonGame(index, attempts), ...kind, outcome: 'won', attempts, startedAt: at, endedAt: at };
  });
  return Buffer.from(JSON.stringify({ format: 1, games }));
}

function benchHistory(count: number): void {
  const folder = join(root, `history-${count}`);
  const games = `${counted(count)} games`;
  const bytes = historyOf(count);
  const store = openStore(folder);
  report(`import, ${games}`, 1, () => {
    const read = readHistory(bytes);
    if (!read.ok || store.local().add(read.value) !== count) throw new Error('The import failed');
  });
  report(`export, ${games}`, 1, () => [...exportHistory(store.local())]);
  store.close();

  const megabytes = (statSync(databaseFile(folder)).size / 1e6).toFixed(1);
  report(`open, menu, history and statistics, ${games} (${megabytes} MB)`, 21, () => {
    const opened = openStore(folder);
    const player = opened.local();
    player.settings();
    player.unfinished(20);
    player.daily(dayAt(0));
    player.finished(player.finishedCount(), 20);
    player.statistics();
    opened.close();
  });
}

function benchSave(move: number): void {
  const store = openStore(join(root, `save-${move}`));
  const games = Array.from({ length: 201 }, (_, index) => {
    const record = { id: `${index}`, secret: '2865', moves: Array<string>(move).fill('1234') };
    store.local().save(gameOf({ ...record, moves: record.moves.slice(1) }), 0, start);
    return gameOf(record);
  });
  report(`save move ${move}`, games.length, (run) =>
    store.local().save(games[run] as Game, move - 1, start + 1),
  );
  store.close();
}

function benchLeaderboard(players: number, days: number): void {
  const folder = join(root, 'host');
  const database = openDatabase(databaseFile(folder));
  // In one transaction, or setting up would take minutes.
  database.write((sql) => {
    for (let index = 0; index < players; index++) {
      enrolPlayer(sql, `key-${index}`, `player ${index}`);
      const player = findPlayer(sql, `key-${index}`) ?? 0;
      for (let day = 0; day < days; day++) {
        const game = gameOf({ ...wonGame(day, 1 + ((index + day) % 8)), mode: 'daily', day: dayAt(day) });
        writeGame(sql, player, { game, from: 0, now: start + index });
      }
    }
  });
  database.close();

  const store = openStore(folder);
  const last = store.player('key-7', 'last on the first day');
  report(`leaderboard, ${counted(players)} players with ${days} games each`, 21, () =>
    last.leaderboard(dayAt(0), 10),
  );
  store.close();
}

try {
  for (const count of [10, 6000, 10_000, 100_000]) benchHistory(count);
  for (const move of [2, 200]) benchSave(move);
  benchLeaderboard(10_000, 50);
} finally {
  rmSync(root, { recursive: true });
}
