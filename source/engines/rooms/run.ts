// A run is one player's game in one round of a race.
import { type Result, refuse } from '../contract.js';
import { beginGame, playMoves } from '../game.js';
import { engineOf } from '../games.js';
import { timeout } from './endings.js';
import type { Race, Run } from './room.js';

/** A game in a room starts with these blanks. It gets its id and its time when it enters a history. */
export const blankRecord = { id: '', assisted: false, notes: '', startedAt: 0 } as const;

export const startRun = ({ game, rules }: Race, secret: string): Run =>
  beginGame({ ...blankRecord, game, rules, secret, mode: 'race' });

export function playRun(run: Run, move: string): Result<Run> {
  const engine = engineOf(run.game);
  const played = playMoves(run, [engine.cleanMove(move)]);
  if (!played.ok) return refuse(played.reason.refusal);
  const automatic = engine.race.automaticMove?.(played.value.state);
  return automatic ? playRun(played.value, automatic) : played;
}

/** Returns the moves that the player made, without the `timeout` that the round may have added. */
export const ownMoves = ({ moves }: Run): string[] => moves.slice().filter((move) => move !== timeout);
