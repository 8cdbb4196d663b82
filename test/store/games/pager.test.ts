import { expect, test } from 'vitest';
import { createPager } from '../../../source/store/games/pager.js';
import { memoryDatabase } from '../../../source/store/sqlite/database.js';
import type { Sql } from '../../../source/store/sqlite/sql.js';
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

test('paging from either end steps over no more than a page, however long the list', () => {
  const database = memoryDatabase();
  database.write((sql) =>
    sql.run(`WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter LIMIT 1000)
      INSERT INTO games (player, id, game, secret, mode, assisted, imported, notes, started_at, played_at,
        move_count, attempts, spent)
      SELECT 1, n, 'baseball', '286', 'free', 0, 0, '', n, n, 1, 1, 0 FROM counter`),
  );
  const offsets: number[] = [];
  const watched = (sql: Sql): Sql => ({
    ...sql,
    get(query, ...parameters) {
      offsets.push(Number(parameters.at(-1)));
      return sql.get(query, ...parameters);
    },
  });
  const pager = createPager();
  const list = { where: 'player = 1', parameters: [], length: 1000 };
  const downward = Array.from({ length: 30 }, (_, page) => 20 * page);
  for (const skip of [...downward, ...downward.map((place) => 999 - place)]) {
    const rows = database.read((sql) => pager(watched(sql), list, 'played_at AS at', skip, 1));
    expect(rows).toEqual([{ at: 1000 - skip }]);
  }
  expect(Math.max(...offsets)).toBe(20);
  database.close();
});
