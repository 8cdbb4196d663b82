import { expect, test } from 'vitest';
import { secretsLeft } from '../../source/solver/candidates.js';
import { par } from '../../source/solver/par.js';
import { positionOf, startSearch } from '../../source/solver/search.js';
import { variantOf } from '../../source/solver/variant.js';
import { cluesFor } from './reference.js';

const three = variantOf({ size: 3 });

test('proves the known least total at 3 digits, which is par', () => {
  expect(startSearch(three, {}).best(positionOf(three.secrets))?.total).toBe(2337);
  expect(par('baseball', { size: 3 })).toBe(2337 / 504);
});

test('gives no answer rather than an unproven one when its work runs out', () => {
  const position = positionOf(secretsLeft(three, cluesFor('145', '123')));
  const proven = startSearch(three, {}).best(position);
  const answers = [0, 1e4, 1e5, 3e5, 1e6, 1e9].map((work) => startSearch(three, { work }).best(position));
  expect(answers[0]).toBeUndefined();
  expect(answers.at(-1)).toEqual(proven);
  for (const answer of answers) expect(answer ?? proven).toEqual(proven);
});

test('gives no answer when the turns are too few', () => {
  expect(
    startSearch(three, {}).best({ secrets: secretsLeft(three, cluesFor('124', '123')), points: 0, turns: 2 }),
  ).toBeUndefined();
});
