/** Why an answer or a move was refused. `text/` words each of these. */
export type Refusal =
  | 'guess-empty'
  | 'guess-not-digits'
  | 'guess-zero'
  | 'guess-short'
  | 'guess-long'
  | 'guess-repeat'
  | 'digits'
  | 'position'
  | 'number'
  | 'points'
  | 'no-chances'
  | 'no-hints'
  | 'length'
  | 'panes'
  | 'pane'
  | 'retry'
  | 'name-symbols'
  | 'name-long'
  | 'out-of-turn'
  | 'game-over';

export type Result<Value, Reason = Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly reason: Reason };

export const accept = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });
export const refuse = <const Reason>(reason: Reason): Result<never, Reason> => ({ ok: false, reason });

export const outcomes = ['won', 'lost', 'drawn', 'quit'] as const;
export type Outcome = (typeof outcomes)[number];

/** What the state of every game tells. There is no outcome until the game is over. */
export type Progress = { readonly attempts: number; readonly outcome?: Outcome };

/**
 * What every engine's `play(state, move)` returns: the next state, and what the player saw happen.
 */
export type Played<State, Turn> = Result<{ readonly state: State; readonly turn: Turn }>;

/** Returns a whole number from 0 up to, but not including, `bound`, each equally likely. */
export type Random = (bound: number) => number;
