import type { Event } from '../events.js';
import { seeBridge } from '../seen.js';
import type { ScreenOf, State } from '../state.js';
import type { Step } from '../step.js';
import { move } from './game.js';

export function reduceBridge(state: State, { game }: ScreenOf<'bridge'>, event: Event): Step | undefined {
  if (event.type !== 'answer') return undefined;
  const { ahead } = seeBridge(game, state.settings.footprints);
  return event.text === 'w' && ahead
    ? move(state, game, ...ahead)
    : move(state, game, event.text.toUpperCase());
}
