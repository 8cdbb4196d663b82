// The questions that come before a game.
import { parseSize, sizes } from '../../engines/baseball.js';
import { parseLength } from '../../engines/bridge.js';
import type { Flow } from '../flow.js';
import { type Binding, choices, picking } from '../keys.js';
import type { ScreenOf, State } from '../state.js';
import { refused, type Step, startGame, stay } from '../step.js';
import { change } from './settings.js';

export const starting: Binding = { keys: ['Enter'], label: (t) => t.keys.start, shown: ['footer'] };

function playDigits(state: State, size: number): Step {
  const chosen = change(state, { digits: size });
  return stay(chosen.state, ...chosen.effects, {
    type: 'deal',
    game: { game: 'baseball', rules: { size }, mode: 'free' },
  });
}

export const digitsFlow: Flow<ScreenOf<'digits'>> = {
  keys: (state) => ({
    ...choices(sizes, (size) => ({
      keys: [`${size}`],
      label: (t) => t.games.sizes.baseball(size),
      shown: ['list'],
      run: () => playDigits(state, size),
    })),
    ...picking(),
  }),
  answer(state, _, text) {
    const size = parseSize(text);
    return size.ok ? playDigits(state, size.value) : refused(state, size.reason);
  },
};

export const lengthFlow: Flow<ScreenOf<'length'>> = {
  keys: () => ({
    change: { keys: ['Up', 'Down'], label: (t) => t.keys.change, shown: ['spare'] },
    start: starting,
  }),
  answer(state, _, text) {
    const size = parseLength(text);
    return size.ok
      ? startGame(state, { game: 'bridge', rules: { size: size.value }, mode: 'free' })
      : refused(state, size.reason);
  },
};
