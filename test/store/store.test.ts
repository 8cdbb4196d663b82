import { copyFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultSettings } from '../../source/machine/records.js';
import { databaseFile } from '../../source/store/sqlite/location.js';
import { savedLanguage } from '../../source/store/store.js';
import { freshFolder } from '../support/folder.js';
import { exported, fixture, gameOf, idsOf, open, recordOf, sampleHistory } from './helpers.js';

test('makes a private folder, whatever its name, and keeps games across a restart', () => {
  const folder = join(freshFolder(), 'new', '기록 #1?%20');
  const store = open(folder);
  store.local().save(gameOf('a', '1234 sum'), 0, 1);
  store.local().saveSettings({ language: 'ko' });
  store.close();

  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(savedLanguage(folder)).toBe('ko');
  expect(open(folder).local().game('a')).toEqual(recordOf(gameOf('a', '1234 sum')));
});

test('once it is closed, a copy of the one file holds everything', () => {
  const [folder, backup] = [freshFolder(), freshFolder()];
  const store = open(folder);
  store.local().save(gameOf('a', '2865'), 0, 1);
  store.close();
  copyFileSync(databaseFile(folder), databaseFile(backup));
  expect(open(backup).local().finishedCount()).toBe(1);
});

test('the saved language is seen while another terminal is open, and looking creates nothing', () => {
  const folder = freshFolder();
  expect(savedLanguage(folder)).toBeUndefined();
  expect(savedLanguage(join(folder, 'missing'))).toBeUndefined();
  expect(readdirSync(folder)).toEqual([]);
  open(folder).local().saveSettings({ language: 'en' });
  expect(savedLanguage(folder)).toBe('en');
});

test('guests share nothing, and that is no problem', () => {
  const guest = open();
  guest.local().save(gameOf('a', '2865'), 0, 1);
  expect([guest.local().finishedCount(), open().local().finishedCount()]).toEqual([1, 0]);
  expect(guest.problem()).toBeUndefined();
});

test('a player is their key, not their name', () => {
  const store = open();
  const mina = store.player('key-1', 'mina');
  mina.save(gameOf('a', '2865'), 0, 1);
  mina.save(gameOf('b', '1234'), 0, 2);
  mina.saveSettings({ digits: 5 });

  for (const other of [store.player('key-2', 'mina'), store.local()]) {
    expect([other.finishedCount(), other.game('a')]).toEqual([0, undefined]);
    expect([other.unfinished(9), other.finished(9, 9), other.statistics()]).toEqual([[], [], []]);
    expect([...other.finishedGames()]).toEqual([]);
    expect(other.settings()).toEqual(defaultSettings);
    other.saveNotes('b', 'not hers');
    expect(other.save(gameOf('b', '5678'), 0, 3)).toBeUndefined();
  }

  const back = store.player('key-1', 'renamed');
  expect([back.finishedCount(), back.settings().digits]).toEqual([1, 5]);
  expect(back.game('b')).toEqual(recordOf(gameOf('b', '1234')));
});

test('a file of format 1 opens whole', () => {
  const folder = freshFolder();
  copyFileSync(fixture('format-1.db'), databaseFile(folder));
  const store = open(folder);
  const local = store.local();

  expect(exported(local)).toBe(sampleHistory);
  expect(local.settings()).toEqual({ ...defaultSettings, language: 'ko', digits: 5, footprints: true });
  expect(idsOf(local.unfinished(9))).toEqual(['untouched', 'open-versus', 'open-bridge', 'open-baseball']);
  expect(local.game('open-baseball')).toMatchObject({ moves: ['1234', 'sum'], notes: 'x..o' });
  expect(local.statistics().map(({ played }) => played)).toEqual([2, 2, 4, 1, 1, 2]);
  expect(local.daily('2026-12-25', '2865').streak).toBe(2);
  expect(store.player('SHA256:mina', '미나').leaderboard('2026-12-25', 9)).toEqual([
    { rank: 1, name: '미나', attempts: 2, spent: 1, you: true },
  ]);

  local.save(gameOf('open-baseball', '1234 sum 2865'), 2, Date.now());
  expect([local.finishedCount(), store.problem()]).toEqual([14, undefined]);
});
