import { expect, test } from 'vitest';
import { type Game, type GameRecord, playMoves, replay } from '../../source/engines/game.js';
import { cluesFor } from '../solver/reference.js';

const record: GameRecord = {
  id: 'a',
  game: 'baseball',
  secret: '2865',
  mode: 'free',
  moves: [],
  assisted: false,
  notes: '',
  startedAt: 0,
};

function gameOf(changes: Partial<GameRecord>): Game {
  const game = replay({ ...record, ...changes });
  if (!game.ok) throw new Error(game.reason.refusal);
  return game.value;
}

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
  expect([...game.clues]).toEqual(cluesFor('2865', '1234'));
  expect([...game.rivalClues]).toEqual(cluesFor('1357', '5678'));
});
