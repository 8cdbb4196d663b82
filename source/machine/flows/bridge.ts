import type { Event } from '../events.js';
import type { ScreenOf, State } from '../state.js';
import type { Step } from '../step.js';
import { move } from './game.js';

export function reduceBridge(state: State, { game }: ScreenOf<'bridge'>, event: Event): Step | undefined {
  const bridge = game.state;
  if (event.type !== 'answer' || bridge.kind !== 'bridge') return undefined;

  const knownAhead = bridge.fallen ? '' : bridge.secret.slice(bridge.path.length, bridge.seen);
  if (event.text === 'w' && state.settings.footprints && knownAhead) return move(state, game, ...knownAhead);
  return move(state, game, event.text.toUpperCase());
}
