import type { Flow } from './flow.js';
import { catchUp, move } from './game.js';
import { type KeyTable, picking } from './keys.js';
import { see } from './seen.js';
import type { ScreenOf } from './state.js';
import { refused, type Step } from './step.js';

/** Returns the keys for the two panes, which every screen with a bridge uses. */
export const paneKeys = (step: (pane: 'U' | 'D') => Step): KeyTable => ({
  up: {
    keys: ['Up', 'u', '위'],
    label: (t) => t.keys.up,
    help: (t) => t.help.keys.upper,
    shown: ['footer'],
    run: () => step('U'),
  },
  down: {
    keys: ['Down', 'd', '아래'],
    label: (t) => t.keys.down,
    help: (t) => t.help.keys.lower,
    shown: ['footer'],
    run: () => step('D'),
  },
});

export const bridgeFlow: Flow<ScreenOf<'bridge'>> = {
  keys(state, { game }) {
    const { ahead, fallen } = see(game, state.settings.footprints);
    const make = (moves: string): Step => move(state, game, [...moves]);
    if (fallen) {
      return {
        retry: { keys: ['r'], label: (t) => t.bridge.retry, shown: ['list'], run: () => make('R') },
        quit: { keys: ['q'], label: (t) => t.bridge.quit, shown: ['list'], run: () => make('Q') },
        ...picking(['Left', 'Right']),
      };
    }
    return {
      ...paneKeys(make),
      walk: {
        keys: ['Right', 'w'],
        label: (t) => t.keys.walk,
        help: (t) => t.help.keys.walk,
        shown: ['footer', 'prompt'],
        when: ahead !== '',
        run: () => make(ahead),
      },
    };
  },
  answer: (state, { game }) => refused(state, game.state.fallen ? 'retry' : 'pane'),
  receive: (state, { game }, event) => catchUp(state, game, event),
};
