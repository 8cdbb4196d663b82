import { accept, type Played, type Progress, type Random, type Result, refuse } from './contract.js';
import { clean, parseWhole } from './input.js';

export const shortestBridge = 3;
export const longestBridge = 20;

export type Bridge = Progress & {
  /** The pane that holds at each step, such as `DUUD`. */
  readonly secret: string;
  /** The panes picked in this attempt. */
  readonly path: string;
  /** Whether the last pane of `path` broke. */
  readonly fallen: boolean;
  /** How many steps the player has seen in any attempt. A fall shows a step as surely as standing on it. */
  readonly seen: number;
};

export type BridgeTurn =
  | { readonly kind: 'step'; readonly step: number; readonly held: boolean; readonly known: boolean }
  | { readonly kind: 'retry' }
  | { readonly kind: 'quit' };

export const parseLength = (text: string): Result<number> =>
  parseWhole(text, shortestBridge, longestBridge, 'length');

export function parseBridge(text: string): Result<string> {
  const panes = clean(text).replace(/[\s,]/g, '').toUpperCase();
  if (!/^[UD]+$/.test(panes)) return refuse('panes');
  const length = parseLength(String(panes.length));
  return length.ok ? accept(panes) : length;
}

export const drawBridge = (length: number, random: Random): string =>
  Array.from({ length }, () => (random(2) === 0 ? 'D' : 'U')).join('');

export const startBridge = (secret: string): Bridge => ({
  secret,
  attempts: 1,
  path: '',
  fallen: false,
  seen: 0,
});

/** Moves are `U` and `D`, and after a fall `R` and `Q`. */
export function playBridge(state: Bridge, move: string): Played<Bridge, BridgeTurn> {
  if (state.outcome) return refuse('game-over');

  if (state.fallen) {
    if (move === 'Q') return accept({ state: { ...state, outcome: 'lost' }, turn: { kind: 'quit' } });
    if (move !== 'R') return refuse('retry');
    const again = { ...state, attempts: state.attempts + 1, path: '', fallen: false };
    return accept({ state: again, turn: { kind: 'retry' } });
  }

  if (move !== 'U' && move !== 'D') return refuse('pane');
  const path = state.path + move;
  const held = state.secret.startsWith(path);
  const outcome = path === state.secret ? 'won' : undefined;
  return accept({
    state: { ...state, path, fallen: !held, seen: Math.max(state.seen, path.length), outcome },
    turn: { kind: 'step', step: path.length, held, known: path.length <= state.seen },
  });
}

/** The map of one attempt, upper row first. `fallen` says that the last pane of `path` broke. */
export function bridgeMap(path: string, fallen: boolean): [upper: string, lower: string] {
  const mark = (step: number): string => (fallen && step === path.length - 1 ? 'X' : 'O');
  const row = (pane: string): string =>
    `[ ${[...path].map((picked, step) => (picked === pane ? mark(step) : ' ')).join(' | ')} ]`;
  return [row('U'), row('D')];
}
