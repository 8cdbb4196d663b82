import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { build } from 'esbuild';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { playerStoreOf } from '../../source/store/players/player-store.js';
import { localOwner } from '../../source/store/players/players.js';
import { openDatabase } from '../../source/store/sqlite/database.js';
import { StoreError } from '../../source/store/sqlite/errors.js';
import { databaseFile } from '../../source/store/sqlite/location.js';
import { savedLanguage } from '../../source/store/store.js';
import { freshFolder } from '../support/folder.js';
import { needsPosix, skipOnWindows } from '../support/needs.js';
import { dailyOf, finishedOf, fixture, gameOf, idsOf, open, recordOf } from './helpers.js';

const sound = readFileSync(fixture('format-1.db'));

function place(bytes: Uint8Array | string): { folder: string; file: string } {
  const folder = freshFolder();
  writeFileSync(databaseFile(folder), bytes);
  return { folder, file: databaseFile(folder) };
}

function altered(bytes: Uint8Array | string, script: string): Buffer {
  const { file } = place(bytes);
  const connection = new DatabaseSync(file);
  connection.exec(script);
  connection.close();
  return readFileSync(file);
}

test('a store that has only read leaves the log to its writer, and the file alone complete', () => {
  const folder = freshFolder();
  const file = databaseFile(folder);
  open(folder).local().save(gameOf('a', '2865'), 0, 1);
  const log = readFileSync(`${file}-wal`);
  const reader = open(folder);
  expect(reader.local().finishedCount()).toBe(1);
  reader.close();
  expect(readFileSync(`${file}-wal`).equals(log)).toBe(true);
  expect(
    open(place(readFileSync(file)).folder)
      .local()
      .finishedCount(),
  ).toBe(1);
});

describe('a file that cannot be used', () => {
  test.each<[string, string, () => Uint8Array | string]>([
    ['text', 'damaged', () => 'not a database\n'],
    ['one byte', 'damaged', () => '\n'],
    ['cut short', 'damaged', () => sound.subarray(0, 10_000)],
    ['overwritten in the middle', 'damaged', () => Buffer.from(sound).fill(0xff, 12_288, 16_384)],
    ["another program's", 'damaged', () => altered('', 'CREATE TABLE recipes (name)')],
    ['from a newer version', 'newer', () => altered(sound, 'PRAGMA user_version = 99')],
  ])('is left as it is when it is %s, and play goes on', (_, cause, make) => {
    const bytes = Buffer.from(make());
    const { folder, file } = place(bytes);
    const store = open(folder);
    const player = store.local();
    player.save(gameOf('a', '2865'), 0, 1);
    expect([player.finishedCount(), player.problem()]).toEqual([1, { cause, file }]);
    expect(() => player.add([])).toThrow(StoreError);
    store.close();
    expect(savedLanguage(folder)).toBeUndefined();
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });

  test('keeps the log that a newer version left when it was killed', () => {
    const running = place(sound);
    const newer = new DatabaseSync(running.file);
    newer.exec('PRAGMA user_version = 99');
    const { folder, file } = place(sound);
    copyFileSync(`${running.file}-wal`, `${file}-wal`);

    expect(open(folder).problem()?.cause).toBe('newer');
    expect(readFileSync(file).equals(sound)).toBe(true);
    expect(readFileSync(`${file}-wal`).equals(readFileSync(`${running.file}-wal`))).toBe(true);
    newer.close();
  });

  test('is no longer written once a read finds damage that was not checked at launch', () => {
    const large = altered(sound, 'CREATE TABLE padding AS SELECT zeroblob(3000000)');
    const reader = new DatabaseSync(place(large).file);
    const { rootpage } = reader
      .prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'finished_games'")
      .get();
    reader.close();
    const { folder, file } = place(large.fill(0xff, (rootpage - 1) * 4096, rootpage * 4096));

    const store = open(folder);
    expect(store.problem()).toBeUndefined();
    expect(store.local().finished(9, 9)).toEqual([]);
    store.local().save(gameOf('a', '1234'), 0, 1);
    store.player('new key', 'mina').saveSettings({ digits: 4 });
    expect(store.problem()).toEqual({ cause: 'damaged', file });
    expect(store.local().game('a')?.moves).toEqual(['1234']);
    store.close();
    expect(readFileSync(file).equals(large)).toBe(true);
  });

  test("is explained in the system's words when its folder cannot be made", ({ skip }) => {
    skipOnWindows({ skip }, 'ENOTDIR');
    const store = open(join(place('').file, 'below'));
    expect(store.problem()).toMatchObject({ cause: 'other', detail: expect.stringContaining('ENOTDIR') });
  });
});

describe('history and settings can still be read', () => {
  needsPosix('file modes or ulimit');

  // Beside the packages, so that it finds the SQLite addon.
  const script = resolve('node_modules/.cache/restricted.mjs');
  beforeAll(async () => {
    await build({
      entryPoints: ['test/store/restricted.ts'],
      bundle: true,
      platform: 'node',
      format: 'esm',
      outfile: script,
    });
  });

  function playRestricted(folder: string, limit: string): unknown {
    const node = [process.execPath, script, folder, JSON.stringify(recordOf(gameOf('new', '1234')))];
    return JSON.parse(execFileSync('sh', ['-c', `${limit}; exec "$@"`, 'sh', ...node], { encoding: 'utf8' }));
  }
  const seen = { languages: ['ko', 'ko'], finished: 13, latest: 'new' };

  test('in a read-only folder', () => {
    const { folder, file } = place(sound);
    chmodSync(file, 0o444);
    chmodSync(folder, 0o555);
    onTestFinished(() => chmodSync(folder, 0o700));
    expect(playRestricted(folder, 'true')).toEqual({ cause: 'read-only', ...seen });
  });

  test('with no room to write', () => {
    const { folder, file } = place(sound);
    expect(playRestricted(folder, 'ulimit -f 0')).toEqual({ cause: 'full', ...seen });
    expect(readFileSync(file).equals(sound)).toBe(true);
  });
});

describe('a write that fails later', () => {
  /** A player, a way to tune their connection, and another terminal's view of the same file. */
  function setUp() {
    const folder = freshFolder();
    const file = databaseFile(folder);
    const database = openDatabase(file);
    const locker = new DatabaseSync(file);
    onTestFinished(() => {
      database.close();
      locker.close();
    });
    const pragma = (setting: string): unknown => database.read((sql) => sql.get(`PRAGMA ${setting}`));
    const lock = (): void => {
      pragma('busy_timeout = 0');
      locker.exec('BEGIN IMMEDIATE');
    };
    const unlock = (): void => locker.exec('COMMIT');
    return {
      file,
      pragma,
      lock,
      unlock,
      player: playerStoreOf(database, localOwner),
      other: open(folder).local(),
    };
  }

  test('waits in memory while the file is locked, and is stored by the next one', () => {
    const { file, lock, unlock, player, other } = setUp();
    player.save(gameOf('a', '1234'), 0, 1);
    lock();
    player.save(gameOf('a', '1234 sum'), 1, 2);
    player.save(gameOf('over', '2865'), 0, 3);
    player.save(dailyOf('daily', '2026-12-25'), 0, 4);
    player.saveNotes('a', 'x');
    player.saveSettings({ digits: 5 });

    expect(player.problem()).toEqual({ cause: 'locked', file });
    expect(idsOf(player.unfinished(9))).toEqual(['daily', 'a']);
    expect(player.finished(player.finishedCount(), 9)).toMatchObject([{ id: 'over', number: 1 }]);
    expect(player.game('a')).toMatchObject({ moves: ['1234', 'sum'], notes: 'x' });
    expect([player.settings().digits, player.daily('2026-12-25', '2865').entry?.id]).toEqual([5, 'daily']);

    unlock();
    expect(player.save(gameOf('a', '1234 sum 5678'), 2, 5)).toBeUndefined();
    expect(player.problem()).toBeUndefined();
    expect(other.game('a')).toMatchObject({ moves: ['1234', 'sum', '5678'], notes: 'x' });
    expect([other.finishedCount(), other.settings().digits]).toEqual([1, 5]);
  });

  test('is never joined to moves that another terminal made meanwhile', () => {
    const { lock, unlock, player, other } = setUp();
    player.save(gameOf('a'), 0, 1);
    lock();
    player.save(gameOf('a', '1234'), 0, 2);
    unlock();
    other.save(gameOf('a', 'sum'), 0, 3);
    player.flush();
    expect(player.save(gameOf('a', '1234 sum'), 1, 4)?.moves).toEqual(['sum']);
  });

  test('adds nothing to a full disk, and catches up once there is room', () => {
    const { file, pragma, player, other } = setUp();
    pragma('max_page_count = 1');
    const games = Array.from({ length: 500 }, (_, n) => finishedOf(gameOf(`${n}`, '2865'), n));
    expect(() => player.add(games)).toThrow(expect.objectContaining({ problem: { cause: 'full', file } }));
    player.save(gameOf('long', '1234 '.repeat(2000)), 0, 1);
    expect([player.problem()?.cause, other.finishedCount(), other.game('long')]).toEqual([
      'full',
      0,
      undefined,
    ]);

    pragma('max_page_count = 100000');
    player.flush();
    expect([player.problem(), other.game('long')?.moves.length]).toEqual([undefined, 2000]);
  });
});
