// What all games share: opening one, making moves in it, and choosing the screen that shows it.
import { type Game, type GameRecord, playMoves, replay } from '../../engines/game.js';
import { isRivalsTurn } from '../../engines/versus.js';
import type { Effect } from '../events.js';
import type { State } from '../state.js';
import { refused, type Step, show, toMenu } from '../step.js';

const isAssisting = ({ settings }: State, { game }: Game): boolean =>
  game === 'bridge' ? settings.footprints : settings.count;

function showGame(state: State, game: Game, ...first: Effect[]): Step {
  const effects = [...first];
  if (game.state.outcome) {
    if (game.day) effects.push({ type: 'load-day', day: game.day });
    return show(state, { name: 'result', game }, ...effects);
  }
  if (game.game === 'bridge') return show(state, { name: 'bridge', game }, ...effects);

  const { id } = game;
  const size = game.secret.length;
  if (game.mode === 'versus' && isRivalsTurn(game.state)) {
    effects.push({ type: 'ask-rival', id, level: game.rival.level, size, clues: [...game.rivalClues] });
  }
  if (isAssisting(state, game)) effects.push({ type: 'ask-aid', size, clues: [...game.clues] });
  // The last count stays up until the new one comes, so that the board does not flicker.
  const aid = state.screen.name === 'board' ? state.screen.aid : undefined;
  return show(state, { name: 'board', game, asking: { for: 'guess' }, aid }, ...effects);
}

/** Goes on with the game that a record holds, unless its moves break the rules. */
export function withGame(state: State, record: GameRecord, next: (game: Game) => Step): Step {
  const game = replay(record);
  return game.ok ? next(game.value) : toMenu({ ...state, notice: { kind: 'unreadable' } });
}

/** A game counts as assisted from the moment that it is shown with help, whether or not a move follows. */
export const openGame = (state: State, record: GameRecord): Step =>
  withGame(state, record, (stored) => {
    if (stored.state.outcome) return showGame(state, stored);
    const game = { ...stored, assisted: stored.assisted || isAssisting(state, stored) };
    return showGame(state, game, { type: 'save', game, from: game.moves.length });
  });

/** Takes up the game as another terminal has left it. */
export const catchUp = (state: State, record: GameRecord): Step =>
  withGame(state, record, (game) => showGame({ ...state, notice: { kind: 'overtaken' } }, game));

export function move(state: State, game: Game, ...moves: string[]): Step {
  const played = playMoves(game, moves);
  if (!played.ok) return refused(state, played.reason.refusal, game.secret.length);
  return showGame(state, played.value, { type: 'save', game: played.value, from: game.moves.length });
}
