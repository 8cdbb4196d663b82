import {
  type Baseball,
  type BaseballTurn,
  type GuessClue,
  isChanceMove,
  playBaseball,
  startBaseball,
} from './baseball.js';
import { accept, type Outcome, type Played, type Progress, refuse } from './contract.js';

export const levels = ['rookie', 'pro', 'ace'] as const;
export type Level = (typeof levels)[number];

/** Two games of baseball in step: `player` guesses the rival's secret, and `rival` the player's. */
export type Versus = Progress & {
  readonly player: Baseball;
  readonly rival: Baseball;
};

export type VersusTurn = BaseballTurn | { readonly kind: 'rival'; readonly clue: GuessClue };

export const rivalPrefix = 'rival:';

export const startVersus = (playerSeeks: string, rivalSeeks: string): Versus => ({
  attempts: 0,
  player: startBaseball(playerSeeks),
  rival: startBaseball(rivalSeeks),
});

export const isRivalsTurn = ({ player, rival }: Versus): boolean => rival.attempts < player.attempts;

/** Judged only when a round is complete, so that going first is no advantage. */
function judge(player: Baseball, rival: Baseball): Outcome | undefined {
  if (player.outcome && rival.outcome) return 'drawn';
  return rival.outcome ? 'lost' : player.outcome;
}

/** Moves are the player's guess or `giveup`, and after each guess `rival:GUESS`. */
export function playVersus(state: Versus, move: string): Played<Versus, VersusTurn> {
  if (state.outcome) return refuse('game-over');
  if (move.startsWith(rivalPrefix) !== isRivalsTurn(state)) return refuse('out-of-turn');

  if (isRivalsTurn(state)) {
    const played = playBaseball(state.rival, move.slice(rivalPrefix.length));
    if (!played.ok) return played;
    const { state: rival, turn: clue } = played.value;
    if (clue.kind !== 'guess') return refuse('no-chances');
    const outcome = judge(state.player, rival);
    return accept({ state: { ...state, rival, outcome }, turn: { kind: 'rival', clue } });
  }

  if (isChanceMove(move)) return refuse('no-chances');
  const played = playBaseball(state.player, move);
  if (!played.ok) return played;
  const { state: player, turn } = played.value;
  const outcome = turn.kind === 'giveup' ? 'quit' : undefined;
  return accept({ state: { ...state, player, attempts: player.attempts, outcome }, turn });
}
