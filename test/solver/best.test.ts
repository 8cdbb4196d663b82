import { expect, test } from 'vitest';
import type { Clue } from '../../source/engines/baseball.js';
import { bestGuess } from '../../source/solver/best.js';
import { candidates } from '../../source/solver/candidates.js';
import { clueOf, cluesFor } from './reference.js';

test('has no guess when nothing fits', () => {
  expect(bestGuess(3, [clueOf('123', '123'), clueOf('456', '123')])).toBeUndefined();
});

test('names the last secret left', () => {
  expect(bestGuess(3, cluesFor('123', '123'))).toBe('123');
});

test('prefers a guess that cannot be the answer when that finishes sooner', () => {
  const clues = cluesFor('129', '123', '124');
  expect(candidates(3, clues)).toEqual(['125', '126', '127', '128', '129']);
  expect(candidates(3, clues)).not.toContain(bestGuess(3, clues));
});

test.each<[string, Clue[]]>([
  ['975', []],
  ['2865', []],
  ['97531', []],
  ['28657', [{ kind: 'updown', position: 1, number: 1, answer: 'UP' }]],
])('finds %s within 7 guesses', (secret, chances) => {
  const guesses: string[] = [];
  while (guesses.at(-1) !== secret && guesses.length < 7) {
    guesses.push(bestGuess(secret.length, [...chances, ...cluesFor(secret, ...guesses)]) ?? '');
  }
  expect(guesses.at(-1)).toBe(secret);
});
