import { expect, test } from 'vitest';
import { reviewCrossing } from '../../../source/solver/bridge/review.js';
import { par } from '../../../source/solver/par.js';
import { played } from '../../support/game.js';

const turnsOf = (bridge: string, moves: string) => [...played(bridge, moves).state.turns];

test('tells unlucky falls from slips', () => {
  expect(reviewCrossing(turnsOf('DUUD', 'DDRURDDRDUUD'))).toEqual({
    falls: [
      { attempt: 1, step: 2, slip: false },
      { attempt: 2, step: 1, slip: true },
      { attempt: 3, step: 2, slip: true },
    ],
    unlucky: 1,
    slips: 2,
    guessed: 4,
    luck: 81,
  });
});

test.each([
  ['', 50],
  ['UUU', 94],
  ['DRUDRUUDRUUU', 6],
  ['UDQ', 50],
])('rates the luck of %j on UUU at %i', (moves, luck) => {
  expect(reviewCrossing(turnsOf('UUU', moves)).luck).toBe(luck);
});

test('par is one attempt, and one more for every second step', () => {
  expect([par('bridge', { size: 3 }), par('bridge', { size: 20 })]).toEqual([2.5, 11]);
});
