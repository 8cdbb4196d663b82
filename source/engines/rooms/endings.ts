// Beside other people, a game can end in ways that one played alone cannot. Each of these is a last move.
import { accept, type Outcome, type Played, type Progress } from '../contract.js';
import { rivalPrefix } from '../versus.js';

/** The time was up, or the organiser ended the round. */
export const timeout = 'timeout';
/** Neither duellist moved in time. */
export const abandoned = 'abandoned';

type Endings = ReadonlyMap<string, Outcome>;

export const raceEndings: Endings = new Map([
  ['giveup', 'quit'],
  [timeout, 'lost'],
]);

export const duelEndings: Endings = new Map([
  [timeout, 'lost'],
  [abandoned, 'drawn'],
  [`${rivalPrefix}giveup`, 'won'],
  [rivalPrefix + timeout, 'won'],
]);

/** An engine that also takes `endings`, and shows each of them as `turn`. */
export const withEndings =
  <State extends Progress, Turn>(
    play: (state: State, move: string) => Played<State, Turn>,
    endings: Endings,
    turn: Turn,
  ) =>
  (state: State, move: string): Played<State, Turn> => {
    const outcome = state.outcome ? undefined : endings.get(move);
    return outcome ? accept({ state: { ...state, outcome }, turn }) : play(state, move);
  };
