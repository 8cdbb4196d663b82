// The presses of `h`, for every board that has hints.

import type { Clue } from '../../engines/baseball.js';
import type { Rules } from '../../engines/contract.js';
import type { Sequence } from '../../engines/sequence.js';
import { withFacts, withoutCells } from '../baseball/notes.js';
import type { Effect, Report } from '../events.js';
import type { State } from '../state.js';
import type { OpenHint } from './advice.js';

type HintedBoard = {
  readonly id: string;
  readonly rules: Rules;
  readonly clues: Sequence<Clue>;
  /** As the player sees them. */
  readonly notes: string;
  readonly hint?: OpenHint;
};

/** What a press leaves: the hint, the notes if it has changed them, and a request if a new hint is needed. */
export type Press = {
  readonly hint?: OpenHint;
  readonly notes?: string;
  readonly effects: readonly Effect[];
};

export function pressHint({ settings }: State, { id, rules, clues, notes, hint }: HintedBoard): Press {
  if (!hint || hint.notes !== notes || hint.presses === hint.says.length) {
    const request = { rules, clues: clues.slice(), notes, language: settings.language, pace: hint?.pace };
    // The last one stays up until the new one comes, so that the board does not flicker.
    return { hint, effects: [{ type: 'find-hint', id, request }] };
  }
  const next = { ...hint, presses: hint.presses + 1 };
  if (next.presses < hint.says.length) return { hint: next, effects: [] };
  return {
    hint: next,
    notes: withFacts(withoutCells(notes, rules, hint.erase), rules, hint.cells),
    effects: [],
  };
}

/**
 * A hint that says "marked" falls silent when the player changes the notes, since its marks may be gone.
 * It is kept for its pace.
 */
export const afterOwnChange = (hint?: OpenHint): OpenHint | undefined =>
  hint && hint.presses > 1 && hint.presses === hint.says.length
    ? { ...hint, says: [], presses: 0, pointed: [] }
    : hint;

export const openHint = ({ advice, notes }: Extract<Report, { type: 'hint' }>): OpenHint => ({
  ...advice,
  notes,
  presses: 1,
});
