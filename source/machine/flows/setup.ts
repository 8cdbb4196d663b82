// The questions that come before a game.
import { parseGuess, parseSize } from '../../engines/baseball.js';
import { parseLength } from '../../engines/bridge.js';
import { levels } from '../../engines/versus.js';
import type { Event } from '../events.js';
import type { ScreenOf, State } from '../state.js';
import { deal, notOffered, refused, type Step, show, stay } from '../step.js';
import { change } from './settings.js';

type Setup = ScreenOf<'digits' | 'length' | 'level' | 'secret'>;

function answer(state: State, screen: Setup, text: string): Step {
  switch (screen.name) {
    case 'digits': {
      const size = parseSize(text);
      if (!size.ok) return refused(state, size.reason);
      const chosen = change(state, { digits: size.value });
      const order = { game: 'baseball', size: size.value, mode: 'free' } as const;
      return stay(chosen.state, ...chosen.effects, { type: 'deal', order });
    }
    case 'length': {
      const size = parseLength(text);
      return size.ok
        ? deal(state, { game: 'bridge', size: size.value, mode: 'free' })
        : refused(state, size.reason);
    }
    case 'level': {
      const level = levels.find((name, index) => text === name || text === String(index + 1));
      return level ? show(state, { name: 'secret', size: screen.size, level }) : notOffered(state);
    }
    case 'secret': {
      const { size, level } = screen;
      const secret = text === '' ? undefined : parseGuess(text, size);
      if (secret && !secret.ok) return refused(state, secret.reason, size);
      return deal(state, { game: 'baseball', size, mode: 'versus', rival: { level, secret: secret?.value } });
    }
  }
}

export function reduceSetup(state: State, screen: Setup, event: Event): Step | undefined {
  if (event.type === 'answer') return answer(state, screen, event.text);
  if (event.type === 'back' && screen.name === 'secret')
    return show(state, { name: 'level', size: screen.size });
  return undefined;
}
