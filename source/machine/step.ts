// The small moves that every flow is made of.
import type { Refusal } from '../engines/contract.js';
import type { Effect, NewGame } from './events.js';
import type { Notice, Screen, State } from './state.js';

export type Step = { readonly state: State; readonly effects: readonly Effect[] };

export const stay = (state: State, ...effects: Effect[]): Step => ({ state, effects });

export const show = (state: State, screen: Screen, ...effects: Effect[]): Step =>
  stay({ ...state, screen }, ...effects);

export const tell = (state: State, notice: Notice): Step => stay({ ...state, notice });

export const refused = (state: State, refusal: Refusal, size = 0): Step =>
  tell(state, { kind: 'refused', refusal, size });

export const notOffered = (state: State): Step => tell(state, { kind: 'not-offered' });

export const deal = (state: State, order: NewGame): Step => stay(state, { type: 'deal', order });

export const toMenu = (state: State): Step =>
  show(state, { name: 'menu' }, { type: 'load-shelf', whole: state.plain });
