import { expect, test } from 'vitest';
import type { Clue } from '../../source/engines/baseball.js';
import { candidateCodes } from '../../source/solver/candidates.js';
import { allCodes, type Code, decode, split } from '../../source/solver/codes.js';
import { distinctGuesses } from '../../source/solver/symmetry.js';
import { cluesFor } from './reference.js';

test('leaves one first guess', () => {
  expect(distinctGuesses(4, allCodes(4)).map(decode)).toEqual(['1234']);
});

test.each<[string, Clue[]]>([
  ['a guess', cluesFor('2865', '1234')],
  ['two guesses', cluesFor('2865', '1234', '5678')],
  ['a sum', [{ kind: 'sum', sum: 21 }]],
  ['Up & Down', [{ kind: 'updown', position: 2, number: 7, answer: 'UP' }, ...cluesFor('2865', '1234')]],
])('drops guesses after %s, but no way of splitting the secrets', (_, clues) => {
  const secrets = candidateCodes(4, clues);
  const shapeOf = (guess: Code): string =>
    split(secrets, guess)
      .map(({ length }) => length)
      .sort()
      .join();
  const kept = distinctGuesses(4, secrets);
  expect(kept.length).toBeLessThan(allCodes(4).length / 2);
  expect(new Set(kept.map(shapeOf))).toEqual(new Set(allCodes(4).map(shapeOf)));
});
