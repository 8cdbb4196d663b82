import type { Pointing, Report, Subscription } from './events.js';
import type { KeyTable } from './keys.js';
import type { Screen, State } from './state.js';
import type { Step } from './step.js';

/** How one screen behaves. Each part is given a state in which that screen is on top, even if it is covered. */
export type Flow<Own extends Screen> = {
  /** Esc and `?` are added, unless the table has its own `back` or `help`. */
  keys(state: State, screen: Own): KeyTable;
  /** What is typed and is no key. Without this, it is refused. */
  answer?(state: State, screen: Own, text: string): Step;
  /** Gives nothing for an event that is not its business. */
  receive?(state: State, screen: Own, event: Report | Pointing): Step | undefined;
  subscriptions?(state: State, screen: Own): readonly Subscription[];
};
