import { expect, test } from 'vitest';
import { isRivalsTurn } from '../../source/engines/versus.js';
import { played, refusalOf } from '../support/game.js';

/** The player seeks 123, and the rival 456. */
const versus = (moves: readonly string[]) =>
  played('123', moves, { mode: 'versus', rival: { level: 'pro', secret: '456' } });
const after = (moves: readonly string[]) => versus(moves).state;

test('the player goes first, then the two take turns', () => {
  expect([[], ['789'], ['789', 'rival:789']].map(after).map(isRivalsTurn)).toEqual([false, true, false]);
});

test.each([
  [['123'], undefined],
  [['789', 'rival:789'], undefined],
  [['123', 'rival:789'], 'won'],
  [['789', 'rival:456'], 'lost'],
  [['123', 'rival:456'], 'drawn'],
  [['789', 'rival:789', 'giveup'], 'quit'],
])('after %j the outcome is %s, at one attempt', (moves, outcome) => {
  expect(after(moves)).toMatchObject({ outcome, attempts: 1 });
});

test.each([
  [[], 'rival:789', 'out-of-turn'],
  [['789'], '781', 'out-of-turn'],
  [[], 'sum', 'no-chances'],
  [['789'], 'rival:sum', 'no-chances'],
  [['789'], 'rival:44', 'guess-short'],
  [['123', 'rival:789'], '123', 'game-over'],
])('after %j, %s is refused as %s', (moves, move, reason) => {
  expect(refusalOf(versus(moves), move)).toBe(reason);
});
