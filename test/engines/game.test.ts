import { expect, test } from 'vitest';
import { type GameRecord, playMoves } from '../../source/engines/game.js';
import { cluesFor } from '../solver/reference.js';

import { played } from '../support/game.js';

const gameOf = (changes: Partial<GameRecord>) => played(changes.secret ?? '2865', [], changes);

test('playing on gives the same game as replaying from the start', () => {
  const whole = gameOf({ moves: ['1234', 'sum', '2865'] });
  expect(playMoves(gameOf({ moves: ['1234'] }), ['sum', '2865'])).toEqual({ ok: true, value: whole });
});

test('a bad move is named, and none of its batch is played', () => {
  const game = gameOf({});
  expect(playMoves(game, ['sum', 'sum'])).toEqual({ ok: false, reason: { index: 1, refusal: 'points' } });
  expect(game).toEqual(gameOf({}));
});

test('a record of a bridge is played by the rules of the bridge', () => {
  expect(gameOf({ game: 'bridge', secret: 'UUD', moves: ['U', 'U', 'D'] }).state.outcome).toBe('won');
});

test('each side of versus has only its own clues', () => {
  const game = gameOf({
    mode: 'versus',
    rival: { level: 'pro', secret: '1357' },
    moves: ['1234', 'rival:5678', 'giveup'],
  });
  expect([...game.state.clues]).toEqual(cluesFor('2865', '1234'));
  expect([...game.state.rival.clues]).toEqual(cluesFor('1357', '5678'));
});
