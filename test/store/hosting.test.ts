import { readdirSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { defaultSettings } from '../../source/machine/records.js';
import { gamesPerDay, movesPerDay } from '../../source/store/players/quota.js';
import type { Write } from '../../source/store/sqlite/database.js';
import type { StoreReport } from '../../source/store/sqlite/errors.js';
import { databaseFile } from '../../source/store/sqlite/location.js';
import { mostHeldByOwner } from '../../source/store/sqlite/write-queue.js';
import { freshFolder } from '../support/folder.js';
import { skipOnWindows } from '../support/needs.js';
import { dailyOf, gameOf, idsOf, lockExclusively, open, openRaw } from './helpers.js';

const day = '2026-12-25';

function setUp() {
  const folder = freshFolder();
  const reports: StoreReport[] = [];
  const store = open(folder, { report: (report) => reports.push(report) });
  const raw = openRaw(folder);
  const [lock, unlock] = [() => raw.exec('BEGIN IMMEDIATE'), () => raw.exec('COMMIT')];
  return { folder, file: databaseFile(folder), reports, store, raw, lock, unlock };
}

describe("while a host's file is locked", () => {
  test('nobody waits, before or after', () => {
    const { store, lock, unlock } = setUp();
    const patience = () => store.database.read((sql) => sql.get('PRAGMA busy_timeout'));
    expect(patience()).toEqual({ timeout: 0 });
    lock();
    store.player('key', 'mina');
    unlock();
    store.database.flush();
    expect(patience()).toEqual({ timeout: 0 });
  });

  test('a newcomer wins the daily, leaves, gets no second try, and is stored when the lock goes', async () => {
    const { folder, file, reports, store, lock, unlock } = setUp();
    lock();
    store.player('key', 'mina').save(dailyOf('first', day, '1234 2865'), 0, 1);
    const back = store.player('key', 'mina');
    expect(back.daily(day, '2865')).toMatchObject({ entry: { id: 'first', outcome: 'won' }, streak: 1 });
    expect(back.save(dailyOf('second', day), 0, 2)?.id).toBe('first');
    expect(idsOf(back.finishedGames())).toEqual(['first']);
    expect(back.problem()).toEqual({ cause: 'host' });

    unlock();
    await new Promise<void>((resolve) => back.onProblem(() => back.problem() ?? resolve()));
    expect(open(folder).local().leaderboard(day, 9)).toMatchObject([{ name: 'mina', attempts: 2 }]);
    expect(reports).toEqual([
      { kind: 'problem', problem: { cause: 'locked', file } },
      { kind: 'recovered', file },
    ]);
  });

  test('only those who have something held are told', () => {
    const { store, lock } = setUp();
    const mover = store.player('key-1', 'mina');
    store.player('key-2', 'jun');
    lock();
    mover.save(gameOf('a', '1234'), 0, 1);
    const others = [store.player('key-2', 'jun').problem(), store.guest().player.problem()];
    expect([mover.problem(), ...others]).toEqual([{ cause: 'host' }, undefined, undefined]);
  });

  test('two connections of one key do not join their moves', () => {
    const { store, lock } = setUp();
    const [one, two] = [store.player('key', 'mina'), store.player('key', 'mina')];
    one.save(gameOf('a'), 0, 1);
    lock();
    one.save(gameOf('a', '1234'), 0, 2);
    expect(two.save(gameOf('a', 'sum'), 0, 3)?.moves).toEqual(['1234']);
  });

  test('writes are held in order up to a bound, and the log is told of the rest', () => {
    const { file, reports, store, lock, unlock } = setUp();
    const { database } = store;
    const written: number[] = [];
    const write: Write<number, number> = (_, item) => item;
    const save = (item: number, owner = 'greedy') =>
      database.save(write, item, { owner, onSaved: (value) => written.push(value) });
    const items = Array.from({ length: mostHeldByOwner }, (_, index) => index);
    lock();
    for (const item of items) save(item);
    expect([save(-1), save(-2), save(-3, 'other')]).toEqual(['dropped', 'dropped', 'held']);
    expect(reports.slice(1)).toEqual([{ kind: 'dropped', file, owner: 'greedy' }]);

    unlock();
    while (database.problem('other')) database.flush();
    expect(written).toEqual([...items, -3]);
    expect(database.problem('greedy')?.cause).toBe('locked');
    expect([save(1), database.problem('greedy')]).toEqual(['saved', undefined]);
  });

  test("a held write with a fault in it is logged, and keeps nobody else's waiting", () => {
    const { reports, store, lock, unlock } = setUp();
    const player = store.player('key', 'mina');
    lock();
    store.database.save((sql) => sql.run('UPDATE missing SET at = 1'), undefined, { owner: 'other' });
    player.save(gameOf('a', '1234'), 0, 1);
    unlock();
    store.database.flush();
    expect(player.problem()).toBeUndefined();
    expect(reports).toContainEqual({
      kind: 'error',
      error: expect.objectContaining({ message: 'no such table: missing' }),
    });
  });
});

test("one key's bad settings give it the defaults and one line in the log, and everyone is still saved", () => {
  const { folder, file, reports, store, raw } = setUp();
  store.player('bad', 'mina');
  raw.exec("UPDATE players SET settings = '{bad' WHERE key = 'bad'");
  store.player('bad', 'mina');
  const player = store.player('bad', 'mina');
  expect([player.settings(), player.hasPassedOver()]).toEqual([defaultSettings, true]);
  expect(reports).toEqual([{ kind: 'passed-over', file, owner: 'bad' }]);

  player.saveSettings({ digits: 4 });
  store.player('good', 'jun').save(gameOf('a', '2865'), 0, 1);
  const later = open(folder);
  expect([
    later.player('bad', 'mina').settings().digits,
    later.player('good', 'jun').finishedCount(),
  ]).toEqual([4, 1]);
  expect(player.hasPassedOver()).toBe(false);
});

describe("one key's day", () => {
  const tomorrow = 86_400_000;

  test('has a limit on games, which stops no begun game, no daily and nobody else', () => {
    const { file, reports, store } = setUp();
    const first = store.player('key', 'mina');
    first.save(gameOf('begun', '1234'), 0, 1);
    for (let game = 1; game < gamesPerDay; game++) first.save(gameOf(`${game}`), 0, 1);
    expect(first.problem()).toBeUndefined();

    const player = store.player('key', 'mina');
    player.save(gameOf('over'), 0, 1);
    player.save(gameOf('over', '2865'), 0, 1);
    expect([player.problem(), player.game('over')]).toEqual([{ cause: 'limit' }, undefined]);
    expect(reports).toEqual([{ kind: 'limit', file, owner: 'key' }]);

    player.save(gameOf('begun', '1234 2865'), 1, 2);
    player.save(dailyOf('daily', day, '2865'), 0, 3);
    player.save(gameOf('next day', '2865'), 0, tomorrow);
    expect([idsOf(player.finishedGames()), player.problem()]).toEqual([
      ['begun', 'daily', 'next day'],
      undefined,
    ]);
  });

  test("cannot use up their moves to see today's secret unrecorded, but a past day is limited", () => {
    const player = open().player('key', 'mina');
    player.save({ ...gameOf('long', '1234'), moves: Array(movesPerDay).fill('1234') }, 0, 1);
    player.save(dailyOf('today', day, 'giveup'), 0, 2);
    player.save(dailyOf('past', '2020-01-01', 'giveup', { late: true }), 0, 3);
    expect(idsOf(player.finishedGames())).toEqual(['today']);
  });

  test('has a limit on moves, after which a game catches up on the next day', () => {
    const player = open().player('key', 'mina');
    player.save(gameOf('a', '1234'), 0, 1);
    const long = gameOf('long', '1234');
    player.save({ ...long, moves: Array(movesPerDay - 1).fill('1234') }, 0, 1);
    player.save(gameOf('a', '1234 5678'), 1, 2);
    expect([player.problem(), player.game('a')?.moves]).toEqual([{ cause: 'limit' }, ['1234']]);
    expect(player.save(gameOf('a', '1234 5678 2865'), 2, tomorrow)).toBeUndefined();
    expect(player.game('a')?.moves).toEqual(['1234', '5678', '2865']);
  });
});

test('waiting for a lock that was there at the start costs no file descriptors', (context) => {
  skipOnWindows(context, '/dev/fd');
  const folder = freshFolder();
  const unlock = lockExclusively(folder);
  const { database } = open(folder, { report() {} });
  const before = readdirSync('/dev/fd').length;
  vi.useFakeTimers({ toFake: ['performance'] });
  for (let retry = 0; retry < 100; retry++) {
    vi.advanceTimersByTime(60_000);
    database.flush();
  }
  vi.useRealTimers();
  expect(readdirSync('/dev/fd').length).toBeLessThan(before + 10);
  unlock();
});
