// The questions that come before a game.
import { parseGuess, parseSize, sizes } from '../../engines/baseball.js';
import { parseLength } from '../../engines/bridge.js';
import { clean } from '../../engines/input.js';
import { levels } from '../../engines/versus.js';
import type { Flow } from '../flow.js';
import { type Binding, choices, goBack, type KeyTable, picking } from '../keys.js';
import type { ScreenOf, State } from '../state.js';
import { refused, type Step, show, startGame, stay } from '../step.js';
import { change } from './settings.js';

const starting: Binding = { keys: ['Enter'], label: (t) => t.keys.start, shown: ['footer'] };

function playDigits(state: State, size: number): Step {
  const chosen = change(state, { digits: size });
  return stay(chosen.state, ...chosen.effects, {
    type: 'deal',
    game: { game: 'baseball', size, mode: 'free' },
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
      ? startGame(state, { game: 'bridge', size: size.value, mode: 'free' })
      : refused(state, size.reason);
  },
};

function versusDigitsKeys(state: State, size: number): KeyTable {
  const choose = (versusDigits: number): Step =>
    change({ ...state, screen: { name: 'level', size: versusDigits } }, { versusDigits });
  const offered: readonly number[] = sizes;
  const turn = (by: number) => (): Step =>
    choose(offered.at((offered.indexOf(size) + by) % offered.length) ?? size);
  function typed(text: string): Step {
    const parsed = parseSize(text);
    return parsed.ok ? choose(parsed.value) : refused(state, parsed.reason);
  }
  return {
    digits: {
      keys: ['d', 'Right'],
      label: (t) => t.menu.versusDigits,
      shown: ['list'],
      run: turn(1),
      argument: { name: 'N', label: (t) => t.menu.digits, run: typed },
    },
    fewerDigits: { keys: ['Left'], label: (t) => t.menu.fewerDigits, shown: [], run: turn(-1) },
  };
}

export const levelFlow: Flow<ScreenOf<'level'>> = {
  keys: (state, { size }) => ({
    ...choices(levels, (level, index) => ({
      keys: [`${index + 1}`, level],
      label: (t) => t.games.levels[level],
      shown: ['list'],
      run: () => show(state, { name: 'secret', size, level }),
    })),
    ...versusDigitsKeys(state, size),
    ...picking(),
  }),
};

export const secretFlow: Flow<ScreenOf<'secret'>> = {
  keys: (state, { size }) => ({ start: starting, back: goBack(() => show(state, { name: 'level', size })) }),
  answer(state, { size, level }, text) {
    const secret = clean(text) === '' ? undefined : parseGuess(text, size);
    if (secret && !secret.ok) return refused(state, secret.reason, size);
    return startGame(state, {
      game: 'baseball',
      size,
      mode: 'versus',
      rival: { level, secret: secret?.value },
    });
  },
};
