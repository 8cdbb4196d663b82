import { expect, test } from 'vitest';
import { seeded } from '../../solver/reference.js';
import { gameOf, idsOf, open } from '../helpers.js';

test('any page of either list is that part of the whole list, while games are played and finished', () => {
  const [player, random] = [open().local(), seeded(1)];
  const moves = new Map<string, string[]>();
  for (let turn = 0; turn < 300; turn++) {
    const id = `${random(120)}`;
    const before = moves.get(id) ?? [];
    if (before.at(-1) !== '2865') {
      moves.set(id, [...before, random(4) === 0 ? '2865' : '1234']);
      // Several games share each time.
      player.save(gameOf(id, moves.get(id)?.join(' ')), before.length, turn >> 2);
    }
    const [unfinished, finished] = [idsOf(player.unfinished(999)), idsOf(player.finished(999, 999))];
    for (const skip of [10 + random(5), 10 + random(5), ...(turn % 9 === 0 ? [random(90)] : [])]) {
      expect(idsOf(player.unfinished(3, skip))).toEqual(unfinished.slice(skip, skip + 3));
      expect(idsOf(player.finished(finished.length - skip, 3))).toEqual(finished.slice(skip, skip + 3));
    }
  }
});
