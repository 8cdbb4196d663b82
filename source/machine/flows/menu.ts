import type { Event } from '../events.js';
import type { ScreenOf, State } from '../state.js';
import { deal, notOffered, type Step, show, stay, tell } from '../step.js';
import { openHistory } from './history.js';
import { switchLanguage } from './settings.js';

type Menu = ScreenOf<'menu'>;

/** Plain mode has no list to pick from, so its menu takes `a 3` to analyse a game and `c 2` to continue one. */
function pickGame(state: State, menu: Menu, text: string): Step {
  const [, key, digits] = /^([ac])\s*(\d*)$/.exec(text) ?? [];
  const number = digits ? Number(digits) : undefined;
  if (key === 'a' && state.plain) return stay(state, { type: 'recall', number });
  if (key !== 'c') return notOffered(state);
  const entry = menu.shelf?.unfinished[(number ?? 1) - 1];
  return entry ? stay(state, { type: 'open', id: entry.id }) : tell(state, { kind: 'no-such-game' });
}

function choose(state: State, menu: Menu, text: string): Step {
  const size = state.settings.digits;
  switch (text) {
    case '1':
      return deal(state, { game: 'baseball', size, mode: 'free' });
    case '0':
      return show(state, { name: 'digits' });
    case '2':
      return openHistory(state);
    case '3':
    case 'q':
      return stay(state, { type: 'quit' });
    case 'b':
      return show(state, { name: 'length' });
    case 'd':
      return stay(state, { type: 'open-daily' });
    case 'v':
      return show(state, { name: 'level', size });
    case 's':
      return show(state, { name: 'settings' });
    case 'l':
      return switchLanguage(state);
    default:
      return pickGame(state, menu, text);
  }
}

export function reduceMenu(state: State, menu: Menu, event: Event): Step | undefined {
  if (event.type === 'shelf') return show(state, { ...menu, shelf: event.shelf });
  return event.type === 'answer' ? choose(state, menu, event.text) : undefined;
}
