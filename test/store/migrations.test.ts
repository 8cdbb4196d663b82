// `format-1-host.db` was written by version 1.0.0's host, over three days of play by three keys. The JSON
// beside it is what that version's store and `history --json` said of each. Neither is ever made again.
import { copyFileSync, readFileSync } from 'node:fs';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { databaseFile } from '../../source/store/sqlite/location.js';
import { format1 } from '../../source/store/sqlite/migrations/format-1.js';
import { freshFolder } from '../support/folder.js';
import released from './fixtures/format-1-host.json' with { type: 'json' };
import { dailyOf, exported, fixture, gameOf, open, openRaw } from './helpers.js';

const { day, secret, players } = released;

/** That version gave the size by itself, where this one gives the rules. */
const withSize = (item) => ({ ...item, size: item.rules.size });

function hostFolder(): string {
  const folder = freshFolder();
  copyFileSync(fixture('format-1-host.db'), databaseFile(folder));
  return folder;
}

test('the first migration is, to the letter, the one that was released', () => {
  const fresh = new DatabaseSync(':memory:');
  onTestFinished(() => fresh.close());
  fresh.exec(format1);
  const query = 'SELECT name, sql FROM sqlite_schema ORDER BY name';
  expect(fresh.prepare(query).all()).toEqual(openRaw(hostFolder()).prepare(query).all());
});

test.each(players)("a host's file of format 1 shows $name all that it did", ({ key, name, ...before }) => {
  const player = open(hostFolder()).player(key, name);
  const unfinished = player.unfinished(99).map(withSize);
  const daily = player.daily(day, secret);
  expect(exported(player)).toBe(before.history);
  expect(player.unfinishedCount()).toBe(before.unfinished.length);
  expect({
    history: before.history,
    settings: player.settings(),
    unfinished,
    games: unfinished.map(({ id }) => player.game(id)),
    finished: player.finished(99, 99).map(withSize),
    statistics: player.statistics().map(withSize),
    daily: { ...daily, entry: daily.entry && withSize(daily.entry) },
    leaderboard: player.leaderboard(day, 10),
  }).toMatchObject(before);
  expect([player.problem(), player.hasPassedOver()]).toEqual([undefined, false]);
});

test('play goes on in it: a daily is finished and ranked, and nobody gets a second try', () => {
  const folder = hostFolder();
  const store = open(folder);
  const [winner, , latecomer] = players.map(({ key, name }) => store.player(key, name));
  const begun = latecomer?.game(latecomer.daily(day, secret).entry?.id ?? '');
  if (!winner || !latecomer || !begun) throw new Error('The fixture has changed');

  latecomer.save(gameOf('', '', { ...begun, moves: [...begun.moves, secret] }), 1, Date.now());
  expect(latecomer.leaderboard(day, 10)).toContainEqual(expect.objectContaining({ you: true, attempts: 2 }));
  expect(winner.save(dailyOf('again', day, '', { secret }), 0, 1)?.moves.at(-1)).toBe(secret);
  const raw = openRaw(folder);
  expect(raw.prepare('PRAGMA integrity_check').get()).toEqual({ integrity_check: 'ok' });
  expect(raw.prepare('PRAGMA foreign_key_check').all()).toEqual([]);
});

test('a file that is locked at first is read as it is, and upgraded and written once it is free', async () => {
  const folder = hostFolder();
  const locker = openRaw(folder);
  locker.exec('BEGIN IMMEDIATE');
  const [{ key = '', name = '', history } = {}] = players;
  const player = open(folder, { report() {} }).player(key, name);
  expect(exported(player)).toBe(history);
  player.save(gameOf('meanwhile', '2865'), 0, Date.now());
  expect(player.problem()).toEqual({ cause: 'host' });

  locker.exec('COMMIT');
  await expect.poll(player.problem).toBeUndefined();
  expect(open(folder).player(key, name).game('meanwhile')?.moves).toEqual(['2865']);
});

test('a file that lacks a part of the format that it claims is damaged, and is left as it is', () => {
  const folder = hostFolder();
  const raw = openRaw(folder);
  raw.exec('DROP TABLE tallies; PRAGMA wal_checkpoint(TRUNCATE)');
  const bytes = readFileSync(databaseFile(folder));
  const store = open(folder);
  expect(store.problem()?.cause).toBe('damaged');
  store.close();
  expect(readFileSync(databaseFile(folder)).equals(bytes)).toBe(true);
});
