// What all games share: opening one, making moves in it, and choosing the screen that shows it.

import { type Game, type GameRecord, playMoves, replay } from '../engines/game.js';
import { isRanked, modeRules } from '../engines/modes.js';
import type { Effect, Event } from './events.js';
import { gameFlowOf } from './games.js';
import type { Asking, State } from './state.js';
import { refused, type Step, show, stay, toMenu } from './step.js';

/** Only a host has a leaderboard, and a guest is not on it. */
export const costsRank = ({ user, guest }: State, game: Game): boolean =>
  user !== undefined && !guest && isRanked(game) && !game.assisted;

function wantsAssist({ settings }: State, { game, mode }: Game): boolean {
  const { assist } = gameFlowOf(game);
  return modeRules[mode].assists && assist !== undefined && settings[assist];
}

const isAssisting = (state: State, game: Game): boolean =>
  wantsAssist(state, game) && !costsRank(state, game);

/** `asking` is what the player is in the middle of, when the game has changed without their doing. */
function showGame(state: State, game: Game, first: Effect[], asking: Asking = { for: 'guess' }): Step {
  const shown = game.state.outcome
    ? show(
        state,
        { name: 'result', game },
        ...(game.day ? [{ type: 'load-day', day: game.day } as const] : []),
      )
    : gameFlowOf(game.game).show(state, game, isAssisting(state, game), asking);
  return stay(shown.state, ...first, ...shown.effects);
}

export function showAssisted(state: State, unassisted: Game): Step {
  const game = { ...unassisted, assisted: true };
  return showGame(state, game, [{ type: 'save', game, from: game.moves.length }]);
}

/** Goes on with the game that a record holds, unless its moves break the rules. A long one comes played out. */
export function withGame(state: State, record: GameRecord | Game, next: (game: Game) => Step): Step {
  if ('state' in record) return next(record);
  const game = replay(record);
  return game.ok ? next(game.value) : toMenu({ ...state, notice: { kind: 'unreadable' } });
}

/** A game counts as assisted from the moment that it is shown with help, whether or not a move follows. */
export const openGame = (state: State, record: GameRecord | Game): Step =>
  withGame(state, record, (stored) => {
    if (stored.state.outcome) return showGame(state, stored, []);
    if (isAssisting(state, stored)) return showAssisted(state, stored);
    const asking: Asking | undefined = wantsAssist(state, stored)
      ? { for: 'assist', assist: 'count' }
      : undefined;
    return showGame(state, stored, [{ type: 'save', game: stored, from: stored.moves.length }], asking);
  });

/** Takes up a game as another terminal has left it, if that is what the event tells of. */
export function catchUp(state: State, { id }: Game, event: Event, asking?: Asking): Step | undefined {
  if (event.type !== 'overtaken' || event.id !== id) return undefined;
  // Without the board on top, no count of the moves that did not stand is carried over.
  const told: State = { ...state, screen: { name: 'menu' }, notice: { kind: 'overtaken' } };
  return withGame(state, event.record, (game) => showGame(told, game, [], asking));
}

export function move(state: State, game: Game, moves: readonly string[], asking?: Asking): Step {
  const played = playMoves(game, moves);
  if (!played.ok) return refused(state, played.reason.refusal, game.rules);
  return showGame(
    state,
    played.value,
    [{ type: 'save', game: played.value, from: game.moves.length }],
    asking,
  );
}
