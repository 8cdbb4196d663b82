import { expect, test } from 'vitest';
import { candidateCodes } from '../../source/solver/candidates.js';
import { allCodes } from '../../source/solver/codes.js';
import { par } from '../../source/solver/par.js';
import { startSearch } from '../../source/solver/search.js';
import { cluesFor } from './reference.js';

test('proves the known least total at 3 digits, which is par', () => {
  expect(startSearch(3, {}).best(allCodes(3))?.total).toBe(2337);
  expect(par('baseball', 3)).toBe(2337 / 504);
});

test('gives no answer rather than an unproven one when its work runs out', () => {
  const secrets = candidateCodes(3, cluesFor('145', '123'));
  const proven = startSearch(3, {}).best(secrets);
  const answers = [0, 1e4, 1e5, 3e5, 1e6, 1e9].map((work) => startSearch(3, { work }).best(secrets));
  expect(answers[0]).toBeUndefined();
  expect(answers.at(-1)).toEqual(proven);
  for (const answer of answers) expect(answer ?? proven).toEqual(proven);
});

test('gives no answer when the turns are too few', () => {
  expect(startSearch(3, {}).best(candidateCodes(3, cluesFor('124', '123')), 2)).toBeUndefined();
});
