// A game as its player sees it. Front ends get nothing else, so they cannot give a secret away.
import type { Clue, GuessClue } from '../engines/baseball.js';
import type { BridgeTurn } from '../engines/bridge.js';
import { type BoardGame, type BridgeGame, type Game, isLate, levelOf, pointsLeft } from '../engines/game.js';
import type { Sequence } from '../engines/sequence.js';
import type { Entry } from './records.js';

type Common = Omit<Entry, 'game' | 'number' | 'at'> & {
  /** Only once the game is over. */
  readonly secret?: string;
};

/** In versus or a duel: the player's own secret, and the opponent's guesses at it. */
export type SeenRival = {
  readonly seeks: string;
  readonly clues: Sequence<GuessClue>;
  /** A person's. The computer goes by its level. */
  readonly name?: string;
  /** How many answers those guesses leave. */
  readonly remaining?: number;
};

export type SeenBoard = Common & {
  readonly game: 'baseball';
  readonly clues: Sequence<Clue>;
  /** Absent in a game without chances. */
  readonly points?: number;
  readonly notes: string;
  readonly rival?: SeenRival;
};

export type SeenBridge = Common & {
  readonly game: 'bridge';
  readonly turns: Sequence<BridgeTurn>;
  readonly path: string;
  readonly fallen: boolean;
  /** The panes known to hold, if footprints are on. */
  readonly footprints: string;
  /** Those of them that can be walked from here. */
  readonly ahead: string;
  /** In a race, a letter for each step: the pane that somebody has broken, or a space. */
  readonly broken?: string;
};

export type Seen = SeenBoard | SeenBridge;

function seeCommon(game: Game): Common {
  const { id, mode, day, assisted, secret } = game;
  const { attempts, outcome } = game.state;
  return {
    id,
    mode,
    day,
    late: isLate(game),
    assisted,
    attempts,
    outcome,
    size: secret.length,
    secret: outcome && secret,
  };
}

export function seeBoard(game: BoardGame): SeenBoard {
  const { notes } = game;
  return {
    ...seeCommon(game),
    game: 'baseball',
    level: levelOf(game),
    clues: game.clues,
    points: pointsLeft(game),
    notes,
    rival:
      'rival' in game
        ? {
            name: game.mode === 'duel' ? game.rival.name : undefined,
            seeks: game.rival.secret,
            clues: game.rivalClues,
          }
        : undefined,
  };
}

export function seeBridge(game: BridgeGame, showFootprints: boolean): SeenBridge {
  const { secret, path, fallen, seen } = game.state;
  const footprints = showFootprints ? secret.slice(0, seen) : '';
  const ahead = fallen ? '' : footprints.slice(path.length);
  const turns = game.turns;
  return { ...seeCommon(game), game: 'bridge', turns, path, fallen, footprints, ahead };
}

export const see = (game: Game): Seen => (game.game === 'bridge' ? seeBridge(game, false) : seeBoard(game));
