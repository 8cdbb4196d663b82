// The questions that come before a game against the computer.

import { nextSize, parseGuess, parseSize } from '../engines/baseball.js';
import type { Rules } from '../engines/contract.js';
import { clean } from '../engines/input.js';
import { toggleOption } from '../engines/options.js';
import { levels } from '../engines/versus.js';
import type { Flow } from './flow.js';
import { choices, goBack, type KeyTable, picking, startKey } from './keys.js';
import { changeSettings } from './menu/settings.js';
import type { ScreenOf, State } from './state.js';
import { refused, type Step, show, startGame } from './step.js';

function versusDigitsKeys(state: State, rules: Rules): KeyTable {
  const choose = (size: number): Step =>
    changeSettings(show(state, { name: 'level', rules: { ...rules, size } }).state, { versusDigits: size });
  const turn = (by: 1 | -1) => (): Step => choose(nextSize(rules.size, by));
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
  keys: (state, { rules }) => ({
    ...choices(levels, (level, index) => ({
      keys: [`${index + 1}`, level],
      label: (t) => t.games.levels[level],
      shown: ['list'],
      run: () => show(state, { name: 'secret', rules, level }),
    })),
    ...versusDigitsKeys(state, rules),
    zero: {
      keys: ['z'],
      label: (t) => t.games.options.zero,
      shown: ['list'],
      run: () => show(state, { name: 'level', rules: toggleOption(rules, 'zero') }),
    },
    ...picking(),
  }),
};

export const secretFlow: Flow<ScreenOf<'secret'>> = {
  keys: (state, { rules }) => ({
    start: startKey,
    back: goBack(() => show(state, { name: 'level', rules })),
  }),
  answer(state, { rules, level }, text) {
    const secret = clean(text) === '' ? undefined : parseGuess(text, rules);
    if (secret && !secret.ok) return refused(state, secret.reason, rules);
    return startGame(state, {
      game: 'baseball',
      rules,
      mode: 'versus',
      rival: { level, secret: secret?.value },
    });
  },
};
