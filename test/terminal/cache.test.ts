import { expect, test } from 'vitest';
import { createCache } from '../../source/terminal/cache.js';

test('a cache keeps what is in use and forgets the rest', () => {
  const cache = createCache<number>(10);
  const computed: string[] = [];
  const ask = (key: string) => cache(key, () => computed.push(key));
  for (let round = 0; round < 100; round++) ['often', `once ${round}`].forEach(ask);
  ask('once 0');
  expect(computed.filter((key) => key === 'often' || key === 'once 0')).toEqual([
    'often',
    'once 0',
    'once 0',
  ]);
});
