// What a board does unasked as a game goes on: its automatic notes, and the coach's nudges.
import type { BoardGame } from '../../engines/game.js';
import { isRanked, modeRules } from '../../engines/modes.js';
import { leavesOneSecret } from '../../solver/candidates.js';
import type { Nudge } from '../coach/advice.js';
import type { Effect } from '../events.js';
import type { ScreenOf, State } from '../state.js';
import { withPlainFacts } from './notes.js';

/** Misses with one answer left, before the coach speaks up. */
const missesBeforeNudge = 2;
/** Looking for a nudge reads the whole game, so it stops in one that no person would play. */
const mostClues = 200;
/** A newcomer is told about hints until they have seen what this many clues look like. */
const firstClues = 1;

function hadEnoughClues(game: BoardGame): boolean {
  if (isRanked(game) || game.clues.length > mostClues) return false;
  const clues = game.clues.slice();
  const guesses = clues.flatMap(({ kind }, index) => (kind === 'guess' ? index : []));
  const earlier = clues.slice(0, guesses.at(-missesBeforeNudge) ?? 0);
  return leavesOneSecret(game.secret.length, earlier);
}

type Extras = { readonly game: BoardGame; readonly nudge?: Nudge; readonly effects: readonly Effect[] };

/** `last` is the board that showed this game before, if any did. */
export function boardExtras(
  { settings }: State,
  game: BoardGame,
  last: ScreenOf<'board'> | undefined,
): Extras {
  const { id, secret, clues, mode } = game;
  const fresh = clues.slice(last?.game.clues.length);
  const notes = settings.autoNotes ? withPlainFacts(game.notes, secret.length, fresh) : game.notes;
  const effects: Effect[] = notes === game.notes ? [] : [{ type: 'save-notes', id, notes }];

  const isEarly = clues.length <= firstClues;
  let nudge = last?.nudge === 'enough' || isEarly ? last?.nudge : undefined;
  if (modeRules[mode].assists && !nudge) {
    if (!last && isEarly) effects.push({ type: 'check-newcomer', id });
    if (fresh.length > 0 && hadEnoughClues(game)) nudge = 'enough';
  }
  return { game: { ...game, notes }, nudge, effects };
}
