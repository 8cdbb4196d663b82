import { expect, test } from 'vitest';
import type { Clue } from '../../source/engines/baseball.js';
import { bestMove } from '../../source/solver/best.js';
import { candidates } from '../../source/solver/candidates.js';
import {
  answerOf,
  anyOf,
  bruteForce,
  clueOf,
  cluesFor,
  fitting,
  priceOf,
  secretsOf,
  seeded,
} from './reference.js';

test('has no guess when nothing fits', () => {
  expect(bestMove({ size: 3 }, [clueOf('123', '123'), clueOf('456', '123')])).toBeUndefined();
});

test('names the last secret left', () => {
  expect(bestMove({ size: 3 }, cluesFor('123', '123'))).toBe('123');
});

test('prefers a guess that cannot be the answer when that finishes sooner', () => {
  const clues = cluesFor('129', '123', '124');
  expect(candidates({ size: 3 }, clues)).toEqual(['125', '126', '127', '128', '129']);
  expect(candidates({ size: 3 }, clues)).not.toContain(bestMove({ size: 3 }, clues));
});

test.each<[string, Clue[]]>([
  ['975', []],
  ['2865', []],
  ['97531', []],
  ['28657', [{ kind: 'updown', position: 1, number: 1, answer: 'UP' }]],
])('finds %s within 7 guesses', (secret, chances) => {
  const guesses: string[] = [];
  while (guesses.at(-1) !== secret && guesses.length < 7) {
    guesses.push(bestMove({ size: secret.length }, [...chances, ...cluesFor(secret, ...guesses)]) ?? '');
  }
  expect(guesses.at(-1)).toBe(secret);
});

test('takes a chance only with points to pay for it', () => {
  const clues = cluesFor('129', '123', '124');
  expect(bestMove({ size: 3 }, clues, 1)).toBe('sum');
  expect(bestMove({ size: 3 }, clues)).toMatch(/^\d{3}$/);
  expect(bestMove({ size: 5 }, [], 3)).toBe('sum');
  expect(bestMove({ size: 5 }, cluesFor('28657', '12345'), 3)).toMatch(/^(sum|reveal|updown)/);
  expect(bestMove({ size: 3 }, cluesFor('123', '123'), 1)).toBe('123');
});

test.each([
  { digits: '123456789', points: 1 },
  { digits: '123456789', points: 2 },
  { digits: '0123456789', points: 0 },
  { digits: '0123456789', points: 1 },
])('agrees with brute force for $digits and $points points', ({ digits, points }) => {
  const secrets = secretsOf(3, digits);
  const chances = [1, 2, 3].flatMap((at) => [
    `reveal:${at}`,
    ...[...'123456789'].map((number) => `updown:${at}:${number}`),
  ]);
  const moves = ['sum', ...chances, ...secrets].filter((move) => priceOf(move) <= points);
  const totalAfter = bruteForce(moves);
  const random = seeded(points);
  const rules = { size: 3, zero: digits.includes('0') };
  for (let checked = 0; checked < 2; ) {
    const secret = anyOf(secrets, random);
    const sum: Clue = { kind: 'sum', sum: Number(answerOf(secret, 'sum')) };
    const clues = [
      clueOf(secret, anyOf(secrets, random)),
      checked ? sum : clueOf(secret, anyOf(secrets, random)),
    ];
    const left = fitting(secrets, clues);
    if (left.length < 4 || left.length > 6) continue;
    checked++;
    expect(candidates(rules, clues)).toEqual(left);
    const least = Math.min(...moves.map((move) => totalAfter(left, move, points)));
    expect(totalAfter(left, bestMove(rules, clues, points) ?? '', points)).toBe(least);
  }
});
