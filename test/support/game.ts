import { type Challenge, type Game, type GameRecord, playMoves, replay } from '../../source/engines/game.js';

export const challengeOf = (secret: string): Challenge => ({
  game: /\d/.test(secret) ? 'baseball' : 'bridge',
  rules: { size: secret.length },
  secret,
});

/** A free game under the standard rules, unless `rest` says otherwise, with these moves played. */
export function played(secret: string, moves: Iterable<string> = [], rest: Partial<GameRecord> = {}): Game {
  const blank = { id: 'a', mode: 'free', assisted: false, notes: '', startedAt: 0 } as const;
  const game = replay({ ...blank, ...challengeOf(secret), moves: [...moves], ...rest });
  if (!game.ok) throw new Error(`Move ${game.reason.index} is refused: ${game.reason.refusal}`);
  return game.value;
}

export function refusalOf(game: Game, move: string): string | undefined {
  const next = playMoves(game, [move]);
  return next.ok ? undefined : next.reason.refusal;
}
