import { expect, test } from 'vitest';
import { addressShare, createQuotas, gamesPerDay } from '../../../source/store/players/quota.js';

test('new keys do not get one address more than its share of a day, and other addresses lose nothing', () => {
  const reported: string[] = [];
  const quotaOf = createQuotas((owner) => reported.push(owner));
  const admitted = Array.from({ length: 2 * addressShare * gamesPerDay }).filter((_, game) =>
    quotaOf(`key ${game % 100}`, '192.0.2.7').admitsPuzzle(1),
  );
  expect([admitted.length, reported]).toEqual([addressShare * gamesPerDay, ['192.0.2.7']]);
  expect(quotaOf('key 1', '192.0.2.8').admitsPuzzle(1)).toBe(true);
  expect(quotaOf('key 1', '192.0.2.7').admitsPuzzle(86_400_000)).toBe(true);
});
