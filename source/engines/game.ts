// One contract for every game: a record of its secret and its moves, and what playing those leads to.
import {
  type Baseball,
  type Clue,
  costOfMove,
  type GuessClue,
  playBaseball,
  startBaseball,
  startingPoints,
} from './baseball.js';
import { type Bridge, type BridgeTurn, playBridge, startBridge } from './bridge.js';
import { accept, type Played, type Refusal, type Result, refuse } from './contract.js';
import type { GameName } from './modes.js';
import { duelEndings, raceEndings, withEndings } from './rooms/endings.js';
import { append, type Sequence } from './sequence.js';
import { type Level, playVersus, startVersus, type Versus } from './versus.js';

export type Puzzle = { readonly game: GameName; readonly secret: string };

/** Only the daily has a `day`: its date, as `2026-12-25`. It is `late` if it was begun after that day. */
type Anytime = { readonly mode: 'free' | 'practice' | 'challenge' | 'race'; readonly day?: undefined };
type OnDay = { readonly mode: 'daily'; readonly day?: string; readonly late?: boolean };

type BaseballKind = { readonly game: 'baseball' } & (Anytime | OnDay);
type BridgeKind = { readonly game: 'bridge' } & Anytime;
type VersusKind = {
  readonly game: 'baseball';
  readonly mode: 'versus';
  readonly day?: undefined;
  /** The computer's level, and the secret that it has to find. */
  readonly rival: { readonly level: Level; readonly secret: string };
};

type DuelKind = {
  readonly game: 'baseball';
  readonly mode: 'duel';
  readonly day?: undefined;
  /** The other person's name, and the secret that they had to find. */
  readonly rival: { readonly name: string; readonly secret: string };
};

/** Told apart by `game` and `mode` alone. */
export type GameKind = BaseballKind | BridgeKind | VersusKind | DuelKind;

/** Whether the game is against someone, the computer or a person. */
export const hasRival = (kind: GameKind): kind is VersusKind | DuelKind =>
  kind.mode === 'versus' || kind.mode === 'duel';

type Common = {
  readonly id: string;
  readonly secret: string;
  readonly assisted: boolean;
  readonly notes: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
};

/** All that is kept of a game. The rest follows from playing its moves. */
export type GameRecord = GameKind & Common & { readonly moves: readonly string[] };

type InPlay<State> = Common & { readonly moves: Sequence<string>; readonly state: State };

export type BaseballGame = BaseballKind & InPlay<Baseball> & { readonly clues: Sequence<Clue> };
export type BridgeGame = BridgeKind & InPlay<Bridge> & { readonly turns: Sequence<BridgeTurn> };
export type VersusGame = (VersusKind | DuelKind) &
  InPlay<Versus> & { readonly clues: Sequence<Clue>; readonly rivalClues: Sequence<GuessClue> };

/** A game that is played on the baseball board. */
export type BoardGame = BaseballGame | VersusGame;

/** A record, played out: the state that its moves lead to, and what they showed. */
export type Game = BoardGame | BridgeGame;

export type BadMove = { readonly index: number; readonly refusal: Refusal };

/** Plays moves through one engine, and gives the last state and a turn for each. */
function fold<State, Turn>(
  playOne: (state: State, move: string) => Played<State, Turn>,
  first: State,
  moves: readonly string[],
): Result<{ state: State; turns: Turn[] }, BadMove> {
  let state = first;
  const turns: Turn[] = [];
  for (const move of moves) {
    const played = playOne(state, move);
    if (!played.ok) return refuse({ index: turns.length, refusal: played.reason });
    state = played.value.state;
    turns.push(played.value.turn);
  }
  return accept({ state, turns });
}

const playBridgeRace = withEndings(playBridge, raceEndings, { kind: 'quit' });
const playBaseballRace = withEndings(playBaseball, raceEndings, { kind: 'giveup' });
const playDuel = withEndings(playVersus, duelEndings, { kind: 'giveup' });

/** Plays further moves, all or none. */
export function playMoves(game: Game, added: readonly string[]): Result<Game, BadMove> {
  const moves = (): Sequence<string> => append(game.moves, added);
  if (game.game === 'bridge') {
    const played = fold(game.mode === 'race' ? playBridgeRace : playBridge, game.state, added);
    if (!played.ok) return played;
    const { state, turns } = played.value;
    return accept({ ...game, moves: moves(), state, turns: append(game.turns, turns) });
  }
  if (hasRival(game)) {
    const played = fold(game.mode === 'duel' ? playDuel : playVersus, game.state, added);
    if (!played.ok) return played;
    const { state, turns } = played.value;
    const own = turns.filter((turn) => turn.kind !== 'giveup' && turn.kind !== 'rival');
    const rivals = turns.flatMap((turn) => (turn.kind === 'rival' ? [turn.clue] : []));
    const [clues, rivalClues] = [append(game.clues, own), append(game.rivalClues, rivals)];
    return accept({ ...game, moves: moves(), state, clues, rivalClues });
  }
  const played = fold(game.mode === 'race' ? playBaseballRace : playBaseball, game.state, added);
  if (!played.ok) return played;
  const { state, turns } = played.value;
  const clues = turns.filter((turn) => turn.kind !== 'giveup');
  return accept({ ...game, moves: moves(), state, clues: append(game.clues, clues) });
}

function start(record: GameRecord): Game {
  const { secret } = record;
  if (record.game === 'bridge') return { ...record, moves: [], state: startBridge(secret), turns: [] };
  if (!hasRival(record)) return { ...record, moves: [], state: startBaseball(secret), clues: [] };
  return { ...record, moves: [], state: startVersus(secret, record.rival.secret), clues: [], rivalClues: [] };
}

export const replay = (record: GameRecord): Result<Game, BadMove> => playMoves(start(record), record.moves);

/** The inverse of `replay`. */
export function recordOf(game: Game): GameRecord {
  const moves = game.moves.slice();
  if (game.game === 'bridge') {
    const { state: _state, turns: _turns, ...record } = game;
    return { ...record, moves };
  }
  if (hasRival(game)) {
    const { state: _state, clues: _clues, rivalClues: _rivalClues, ...record } = game;
    return { ...record, moves };
  }
  const { state: _state, clues: _clues, ...record } = game;
  return { ...record, moves };
}

/** Nothing, in a game without chances. */
export const pointsLeft = (game: Game): number | undefined =>
  game.game === 'baseball' && !hasRival(game) ? game.state.points : undefined;

export function pointsSpent(game: Game | GameRecord): number {
  if (!('state' in game)) return game.moves.reduce((spent, move) => spent + costOfMove(move), 0);
  const start = startingPoints(game.secret.length);
  return start - (pointsLeft(game) ?? start);
}

export const isLate = (kind: GameKind): boolean => kind.mode === 'daily' && kind.late === true;

/** The computer's level, in versus. */
export const levelOf = (kind: GameKind): Level | undefined =>
  kind.mode === 'versus' ? kind.rival.level : undefined;
