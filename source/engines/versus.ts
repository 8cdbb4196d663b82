import {
  type Baseball,
  type BaseballView,
  baseballEngine,
  type GuessClue,
  isChanceMove,
} from './baseball.js';
import { accept, type Outcome, type Result, type Rules, refuse } from './contract.js';
import type { Sequence } from './sequence.js';

export const levels = ['rookie', 'pro', 'ace'] as const;
export type Level = (typeof levels)[number];

/** The player's game of baseball, with the opponent's game beside it. The two take turns, and have no chances. */
export type Versus = Baseball & { readonly rival: Baseball };

export const rivalPrefix = 'rival:';

export const startVersus = (rules: Rules, playerSeeks: string, rivalSeeks: string): Versus => ({
  ...baseballEngine.start(rules, playerSeeks),
  rival: baseballEngine.start(rules, rivalSeeks),
});

export const isRivalsTurn = ({ attempts, rival }: Versus): boolean => rival.attempts < attempts;

export function hasSolved({ clues, secret }: Baseball): boolean {
  const last = clues.at(-1);
  return last?.kind === 'guess' && last.guess === secret;
}

/** A turn is judged only once both have guessed, so that going first is no advantage. */
function judge(player: Baseball, rival: Baseball): Outcome | undefined {
  if (hasSolved(player)) return hasSolved(rival) ? 'drawn' : 'won';
  return hasSolved(rival) ? 'lost' : undefined;
}

/** Moves are the player's guess or `giveup`, and after each guess `rival:GUESS`. */
export function playVersus(state: Versus, move: string): Result<Versus> {
  const isRivals = move.startsWith(rivalPrefix);
  if (isRivals !== isRivalsTurn(state)) return refuse('out-of-turn');
  const guess = isRivals ? move.slice(rivalPrefix.length) : move;
  if (isChanceMove(guess) || (isRivals && guess === 'giveup')) return refuse('no-chances');

  const played = baseballEngine.play(isRivals ? state.rival : state, guess);
  if (!played.ok) return played;
  if (isRivals) return accept({ ...state, rival: played.value, outcome: judge(state, played.value) });
  return accept({ ...played.value, rival: state.rival, outcome: guess === 'giveup' ? 'quit' : undefined });
}

/** Without chances, all of a side's clues are guesses. */
export const guessesOf = ({ clues }: Baseball): Sequence<GuessClue> => clues as Sequence<GuessClue>;

/** On a screen that the rival sees too, the player's own secret is masked until the game is over. */
export const viewVersus = (state: Versus, isShared = false): BaseballView => ({
  ...baseballEngine.view(state),
  points: undefined,
  rival: {
    seeks: isShared && !state.outcome ? '?'.repeat(state.rules.size) : state.rival.secret,
    clues: guessesOf(state.rival),
  },
});
