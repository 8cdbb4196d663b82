// Beside other people, a game can end in ways that one played alone cannot. Each of these is a last move.

import type { Outcome } from '../contract.js';
import type { Mode } from '../modes.js';
import { rivalPrefix } from '../versus.js';

/** The time was up, or the organiser ended the round. */
export const timeout = 'timeout';
/** Neither duellist moved in time. */
export const abandoned = 'abandoned';

/** The moves that end a game in each mode, besides the game's own, with their outcomes. */
export const endings: Partial<Record<Mode, ReadonlyMap<string, Outcome>>> = {
  race: new Map([
    ['giveup', 'quit'],
    [timeout, 'lost'],
  ]),
  duel: new Map([
    [timeout, 'lost'],
    [abandoned, 'drawn'],
    [`${rivalPrefix}giveup`, 'won'],
    [rivalPrefix + timeout, 'won'],
  ]),
};
