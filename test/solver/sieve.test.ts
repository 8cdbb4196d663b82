import { expect, test } from 'vitest';
import { secretsLeft } from '../../source/solver/candidates.js';
import { type Packed, replyNumber } from '../../source/solver/packed.js';
import { mostToSieve, sieve } from '../../source/solver/sieve.js';
import { variantOf } from '../../source/solver/variant.js';
import { cluesFor } from './reference.js';

test.each([
  { zero: false, clues: cluesFor('286', '123', '456') },
  { zero: true, clues: cluesFor('2065', '1234', '1789') },
  { zero: false, clues: cluesFor('28657', '12345', '16789') },
])('loses no way of splitting that has enough replies (%#)', ({ zero, clues }) => {
  const variant = variantOf({ size: clues[0]?.guess.length ?? 0, zero });
  const secrets = secretsLeft(variant, clues).slice(0, mostToSieve);
  const repliesTo = (guess: Packed): number[] => secrets.map((secret) => replyNumber(secret, guess));
  const counts = variant.secrets.map((guess) => new Set(repliesTo(guess)).size);
  const needed = Math.max(...counts) - 1;
  const wanted = variant.secrets.filter((_, index) => (counts[index] ?? 0) >= needed);
  const found = sieve(variant, secrets, needed, Infinity);
  const ways = new Set(found.map((guess) => repliesTo(guess).join()));
  expect(wanted.filter((guess) => !ways.has(repliesTo(guess).join()))).toEqual([]);
  expect(found.length).toBeLessThan(variant.secrets.length / 2);
});
