import { type Baseball, type Clue, type GuessClue, playBaseball, startBaseball } from './baseball.js';
import { type Bridge, type BridgeTurn, playBridge, startBridge } from './bridge.js';
import { accept, type Played, type Refusal, type Result, refuse } from './contract.js';
import { type Level, playVersus, startVersus, type Versus, type VersusTurn } from './versus.js';

export const gameNames = ['baseball', 'bridge'] as const;
export type GameName = (typeof gameNames)[number];

export const modes = ['free', 'practice', 'daily', 'challenge', 'versus'] as const;
export type Mode = (typeof modes)[number];

export type Puzzle = { readonly game: GameName; readonly secret: string };

/** All that is kept of a game. The rest follows from playing its moves. */
export type GameRecord = Puzzle & {
  readonly id: string;
  readonly mode: Mode;
  /** The date of a daily puzzle, as `2026-12-25`. */
  readonly day?: string;
  /** In versus, the computer's level and the secret that it has to find. */
  readonly rival?: { readonly level: Level; readonly secret: string };
  readonly moves: readonly string[];
  readonly assisted: boolean;
  readonly notes: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
};

export type GameState = Baseball | Bridge | Versus;
export type Turn = VersusTurn | BridgeTurn;

/** A record, played out: one turn for each of its moves, and the state that they lead to. */
export type Game = GameRecord & { readonly state: GameState; readonly turns: readonly Turn[] };

function start({ game, secret, rival }: GameRecord): GameState {
  if (game === 'bridge') return startBridge(secret);
  return rival ? startVersus(secret, rival.secret) : startBaseball(secret);
}

function step(state: GameState, move: string): Played<GameState, Turn> {
  switch (state.kind) {
    case 'baseball':
      return playBaseball(state, move);
    case 'bridge':
      return playBridge(state, move);
    case 'versus':
      return playVersus(state, move);
  }
}

export type BadMove = { readonly index: number; readonly refusal: Refusal };

/** Plays further moves, all or none. */
export function play(game: Game, moves: readonly string[]): Result<Game, BadMove> {
  let { state } = game;
  const turns = [...game.turns];
  for (const [index, move] of moves.entries()) {
    const played = step(state, move);
    if (!played.ok) return refuse({ index, refusal: played.reason });
    state = played.value.state;
    turns.push(played.value.turn);
  }
  return accept({ ...game, moves: game.moves.concat(moves), state, turns });
}

export const replay = (record: GameRecord): Result<Game, BadMove> =>
  play({ ...record, moves: [], state: start(record), turns: [] }, record.moves);

const clueKinds = new Set<Turn['kind']>(['guess', 'reveal', 'updown', 'sum']);

/** What the player has learned in a game of baseball. */
export const cluesOf = (game: Game): Clue[] =>
  game.turns.filter((turn): turn is Clue => clueKinds.has(turn.kind));

/** What the computer has learned in a game of versus. */
export const rivalCluesOf = (game: Game): GuessClue[] =>
  game.turns.flatMap((turn) => (turn.kind === 'rival' ? [turn.clue] : []));
