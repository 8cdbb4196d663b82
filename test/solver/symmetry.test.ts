import { expect, test } from 'vitest';
import type { Clue } from '../../source/engines/baseball.js';
import { secretsLeft } from '../../source/solver/candidates.js';
import { split } from '../../source/solver/moves.js';
import { type Packed, unpack } from '../../source/solver/packed.js';
import { distinctGuesses } from '../../source/solver/symmetry.js';
import { variantOf } from '../../source/solver/variant.js';
import { cluesFor } from './reference.js';

const four = variantOf({ size: 4 });

test('leaves one first guess', () => {
  expect(distinctGuesses(four, four.secrets).map(unpack)).toEqual(['1234']);
});

test.each<[string, Clue[]]>([
  ['a guess', cluesFor('2865', '1234')],
  ['two guesses', cluesFor('2865', '1234', '5678')],
  ['a sum', [{ kind: 'sum', sum: 21 }]],
  ['Up & Down', [{ kind: 'updown', position: 2, number: 7, answer: 'UP' }, ...cluesFor('2865', '1234')]],
])('drops guesses after %s, but no way of splitting the secrets', (_, clues) => {
  const secrets = secretsLeft(four, clues);
  const shapeOf = (guess: Packed): string =>
    split(secrets, guess)
      .map(({ length }) => length)
      .sort()
      .join();
  const kept = distinctGuesses(four, secrets);
  expect(kept.length).toBeLessThan(four.secrets.length / 2);
  expect(new Set(kept.map(shapeOf))).toEqual(new Set(four.secrets.map(shapeOf)));
});
