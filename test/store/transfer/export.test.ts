import { expect, test } from 'vitest';
import { exportGame, exportHistory } from '../../../source/store/transfer/export.js';
import { exported, finishedOf, gameOf, open } from '../helpers.js';

test('writes the documented fields, and leaves out unfinished games', () => {
  const player = open().local();
  expect(JSON.parse(exported(player))).toEqual({ format: 1, games: [] });
  player.save(
    gameOf('a', '1234 sum 2865', { mode: 'practice', startedAt: Date.UTC(2026, 11, 25, 9) }),
    0,
    Date.UTC(2026, 11, 25, 9, 1, 10),
  );
  player.save(gameOf('open', '1234'), 0, 1);
  expect(JSON.parse(exported(player)).games).toEqual([
    {
      id: 'a',
      game: 'baseball',
      size: 4,
      mode: 'practice',
      secret: '2865',
      moves: ['1234', 'sum', '2865'],
      outcome: 'won',
      attempts: 2,
      assisted: false,
      startedAt: '2026-12-25T09:00:00.000Z',
      endedAt: '2026-12-25T09:01:10.000Z',
    },
  ]);
});

test('writes a long history in pieces, one game to a line, or a single game by its number', () => {
  const player = open().local();
  player.add(Array.from({ length: 500 }, (_, n) => finishedOf(gameOf(`game-${n + 1}`, '2865'), n)));
  expect([...exportHistory(player)].length).toBeGreaterThan(1);
  expect(exported(player).match(/\n/g)).toHaveLength(502);

  const { games } = JSON.parse(exported(player));
  expect(JSON.parse(exportGame(player, 7) ?? '')).toEqual({ format: 1, games: [games[6]] });
  for (const number of [0, 501]) expect(exportGame(player, number)).toBeUndefined();
});
