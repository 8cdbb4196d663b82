// A game as its player sees it. Front ends get nothing else, so they cannot give a secret away.
import type { Clue, GuessClue } from '../engines/baseball.js';
import type { BridgeTurn } from '../engines/bridge.js';
import { cluesOf, type Game, rivalCluesOf } from '../engines/game.js';
import type { Entry } from './records.js';

type Common = Omit<Entry, 'game' | 'number' | 'at'> & {
  /** Only once the game is over. */
  readonly secret?: string;
};

export type SeenBoard = Common & {
  readonly game: 'baseball';
  readonly clues: readonly Clue[];
  readonly points: number;
  readonly notes: string;
  /** In versus: the player's own secret, and the computer's guesses at it. */
  readonly rival?: { readonly seeks: string; readonly clues: readonly GuessClue[] };
};

export type SeenBridge = Common & {
  readonly game: 'bridge';
  readonly turns: readonly BridgeTurn[];
  readonly path: string;
  readonly fallen: boolean;
  /** The panes known to hold, if footprints are on. */
  readonly footprints: string;
};

export type Seen = SeenBoard | SeenBridge;

export function see(game: Game, showFootprints = false): Seen {
  const { id, mode, day, assisted, secret, state, rival } = game;
  const { attempts, outcome } = state;
  const common = {
    id,
    mode,
    day,
    assisted,
    attempts,
    outcome,
    size: secret.length,
    secret: outcome && secret,
  };

  if (state.kind === 'bridge') {
    const { path, fallen, seen } = state;
    const footprints = showFootprints ? secret.slice(0, seen) : '';
    return {
      ...common,
      game: 'bridge',
      turns: game.turns as readonly BridgeTurn[],
      path,
      fallen,
      footprints,
    };
  }
  return {
    ...common,
    game: 'baseball',
    level: rival?.level,
    clues: cluesOf(game),
    points: state.kind === 'baseball' ? state.points : 0,
    notes: game.notes,
    rival: rival && { seeks: rival.secret, clues: rivalCluesOf(game) },
  };
}
