import { expect, test } from 'vitest';
import { defaultSettings } from '../../../source/machine/records.js';
import { savedLanguage } from '../../../source/store/store.js';
import { freshFolder } from '../../support/folder.js';
import { exported, gameOf, idsOf, open, openRaw } from '../helpers.js';

test.each([
  ['{"language":"fr","digits":99,"ascii":true}', { ascii: true }],
  ['{"digits":"4","count":1,"language":null}', {}],
  ['[]', {}],
  ['null', {}],
  ['{bad', {}],
])('of the stored settings %s, only what is sound is used', (stored, sound) => {
  const folder = freshFolder();
  const player = open(folder).local();
  openRaw(folder).prepare('UPDATE players SET settings = ?').run(stored);
  expect(player.settings()).toEqual({ ...defaultSettings, ...sound });
  expect([player.hasPassedOver(), player.problem(), savedLanguage(folder)]).toEqual([
    true,
    undefined,
    undefined,
  ]);
});

/** Three finished games and three begun ones, of which the middle ones are then changed by hand. */
function altered(change: string) {
  const folder = freshFolder();
  const player = open(folder).local();
  for (const [at, id] of ['a', 'b', 'c'].entries()) {
    player.save(gameOf(id, '2865'), 0, at);
    player.save(gameOf(`open ${id}`, '1234'), 0, at);
  }
  openRaw(folder).exec(`UPDATE games SET ${change} WHERE id LIKE '%b'`);
  return player;
}

test.each([
  "game = 'chess'",
  "mode = 'blitz'",
  "outcome = 'mated'",
  "secret = '12'",
  "game = 'bridge', mode = 'daily'",
])('a game with %s is in no list, count or export', (change) => {
  const player = altered(change);
  expect([player.finishedCount(), player.unfinishedCount(), player.statistics()[0]?.played]).toEqual([
    2, 2, 2,
  ]);
  expect(player.finished(2, 9)).toMatchObject([
    { id: 'c', number: 2 },
    { id: 'a', number: 1 },
  ]);
  expect(idsOf(player.unfinished(9))).toEqual(['open c', 'open a']);
  expect(idsOf(JSON.parse(exported(player)).games)).toEqual(['a', 'c']);
  expect([player.hasPassedOver(), player.problem()]).toEqual([true, undefined]);
});

test.each([
  "secret = 'abcd'",
  "mode = 'versus'",
  "mode = 'versus', level = 'god', rival_secret = '1234'",
  "mode = 'versus', level = 'ace', rival_secret = '12'",
])('a game with %s is not opened, and the export tells of it', (change) => {
  const player = altered(change);
  let passedOver = 0;
  expect(idsOf(player.finishedGames(() => passedOver++))).toEqual(['a', 'c']);
  expect([passedOver, player.game('open b')]).toEqual([1, undefined]);
});

test('a time beyond any calendar is shown as the last that there is', () => {
  const { games } = JSON.parse(exported(altered('played_at = 9000000000000000')));
  expect(games.at(-1)).toMatchObject({ id: 'b', endedAt: '9999-12-31T23:59:59.999Z' });
});

test.each([
  'UPDATE games SET played_at = 9007199254740993',
  'UPDATE games SET played_at = -9223372036854775807, started_at = 9223372036854775807',
  'UPDATE games SET move_count = 0',
  'PRAGMA foreign_keys = OFF; DELETE FROM players',
])('after %s, the history is whole and new games are saved', (change) => {
  const folder = freshFolder();
  const player = open(folder).local();
  player.save(gameOf('won', '2865'), 0, 1);
  player.save(gameOf('begun', '1234'), 0, 2);
  openRaw(folder).exec(change);
  player.save(gameOf('new', '1234'), 0, 3);
  expect([player.problem(), player.game('new')?.moves]).toEqual([undefined, ['1234']]);
  expect([player.finished(1, 9), JSON.parse(exported(player)).games]).toMatchObject([
    [{ id: 'won' }],
    [{ id: 'won' }],
  ]);
});
