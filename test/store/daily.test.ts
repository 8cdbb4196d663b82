import { expect, test } from 'vitest';
import { dailyOf, finishedOf, open } from './helpers.js';

test.each([
  ['not begun', undefined, 3],
  ['under way', '1234', 3],
  ['won', '2865', 4],
  ['given up', 'giveup', 0],
])("the streak when today's game is %s", (_, moves, streak) => {
  const player = open().local();
  for (const day of ['2028-02-26', '2028-02-28', '2028-02-29', '2028-03-01', '2028-03-03']) {
    player.save(dailyOf(day, day, '2865'), 0, 1);
  }
  if (moves) player.save(dailyOf('today', '2028-03-02', moves), 0, 2);
  const daily = player.daily('2028-03-02', '2865');
  expect([daily.entry?.id, daily.streak]).toEqual([moves && 'today', streak]);
});

test("another machine's dailies join the streak, beside the ones played here", () => {
  const player = open().local();
  player.save(dailyOf('here', '2026-12-25', '2865'), 0, 5);
  const away = ['2026-12-24', '2026-12-25'].map((day) => finishedOf(dailyOf(day, day, '2865'), 1));
  expect(player.add(away)).toBe(2);
  expect(player.daily('2026-12-25', '2865')).toMatchObject({ entry: { id: 'here' }, streak: 2 });
  expect(player.save(dailyOf('again', '2026-12-24'), 0, 6)?.id).toBe('2026-12-24');
});

test('the leaderboard ranks fair wins by attempts, then points spent, and lists ties by time', () => {
  const store = open();
  const day = '2026-12-25';
  const named = (name: string) => store.player(`key of ${name}`, name);
  named('slow').save(dailyOf('a', day, '1234 5678 2865'), 0, 1);
  named('spender').save(dailyOf('a', day, 'sum 1234 2865'), 0, 2);
  named('late').save(dailyOf('a', day, '1234 2865'), 0, 4);
  named('early').save(dailyOf('a', day, '1234 2865'), 0, 3);
  named('helped').save(dailyOf('a', day, '2865', { assisted: true }), 0, 1);
  named('quitter').save(dailyOf('a', day, 'giveup'), 0, 1);
  named('yesterday').save(dailyOf('a', '2026-12-24', '2865'), 0, 1);
  named('importer').add([finishedOf(dailyOf('a', day, '2865'), 1)]);
  store.local().save(dailyOf('a', day, '2865'), 0, 1);

  const board = (viewer: string, limit: number): string[] =>
    named(viewer)
      .leaderboard(day, limit)
      .map(({ rank, name, you }) => `${rank} ${name}${you ? '!' : ''}`);
  expect(board('late', 9)).toEqual(['1 early', '1 late!', '3 spender', '4 slow']);
  expect(board('slow', 2)).toEqual(['1 early', '1 late', '4 slow!']);
  expect(board('helped', 1)).toEqual(['1 early']);
  expect(store.player('key of early', 'renamed').leaderboard(day, 1)).toEqual([
    { rank: 1, name: 'early', attempts: 2, spent: 0, you: true },
  ]);
});

test("a host's daily, once imported, is not this machine's puzzle of that date", () => {
  const player = open().local();
  player.add([finishedOf(dailyOf('hosted', '2026-12-25', '1379', { secret: '1379' }), 1)]);
  expect(player.daily('2026-12-25', '2865').entry).toBeUndefined();
  expect(player.save(dailyOf('here', '2026-12-25', '1234'), 0, 2)).toBeUndefined();
  expect(player.daily('2026-12-25', '2865').entry?.id).toBe('here');
});
