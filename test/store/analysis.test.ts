import { expect, test } from 'vitest';
import { gameOf, open } from './helpers.js';

test('gives the latest skills in the order played, without practice or games never analysed', () => {
  const player = open().local();
  for (const [time, id] of ['a', 'b', 'c', 'd'].entries()) player.save(gameOf(id, '1234 2865'), 0, time);
  player.save(gameOf('practice', '1234 2865', { mode: 'practice' }), 0, 9);
  const statistics = player.statistics();
  for (const [id, skill] of Object.entries({ d: 40, practice: 1, a: 90, c: 0, gone: 2 }))
    player.saveSkill(id, skill);
  expect(player.recentSkills(9).values).toEqual([90, 0, 40]);
  expect(player.recentSkills(2).values).toEqual([0, 40]);
  expect(player.statistics()).toEqual(statistics);
});
