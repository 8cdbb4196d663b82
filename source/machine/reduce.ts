import { clean } from '../engines/input.js';
import type { Event, Input } from './events.js';
import { reduceBoard } from './flows/board.js';
import { reduceBridge } from './flows/bridge.js';
import { openAnalysis, reduceAnalysis, reduceResult } from './flows/finished.js';
import { catchUp, openGame, withGame } from './flows/game.js';
import { reduceHistory } from './flows/history.js';
import { reduceMenu } from './flows/menu.js';
import { reduceSettings } from './flows/settings.js';
import { reduceSetup } from './flows/setup.js';
import type { ScreenOf, State } from './state.js';
import { type Step, show, stay, tell, toMenu } from './step.js';

/** Help and the share card cover a screen whose work goes on: an analysis may end beneath them. */
function reduceCover(state: State, cover: ScreenOf<'help' | 'share'>, event: Event): Step | undefined {
  if (event.type === 'back' || event.type === 'answer') return show(state, cover.under);
  if (event.type === 'help' && cover.name === 'help') return show(state, cover.under);
  if (event.type !== 'progress' && event.type !== 'analysed') return undefined;
  return show(state, { ...cover, under: reduce({ ...state, screen: cover.under }, event).state.screen });
}

/** Each flow answers the events that it cares about, and leaves the rest. */
function reduceScreen(state: State, event: Event): Step | undefined {
  const { screen } = state;
  switch (screen.name) {
    case 'menu':
      return reduceMenu(state, screen, event);
    case 'settings':
      return reduceSettings(state, event);
    case 'digits':
    case 'length':
    case 'level':
    case 'secret':
      return reduceSetup(state, screen, event);
    case 'board':
      return reduceBoard(state, screen, event);
    case 'bridge':
      return reduceBridge(state, screen, event);
    case 'result':
      return reduceResult(state, screen, event);
    case 'analysis':
      return reduceAnalysis(state, screen, event);
    case 'history':
      return reduceHistory(state, screen, event);
    case 'share':
    case 'help':
      return reduceCover(state, screen, event);
  }
}

/** What an event means on any screen that has no use of its own for it. */
function reduceAnywhere(state: State, event: Event): Step {
  switch (event.type) {
    case 'back':
      return toMenu(state);
    case 'help':
      return show(state, { name: 'help', under: state.screen });
    case 'overflow':
      return tell(state, { kind: 'too-long' });
    case 'opened':
      return openGame(state, event.record);
    case 'overtaken':
      return catchUp(state, event.record);
    case 'recalled':
      return withGame(state, event.record, (game) => openAnalysis(state, game, event.number));
    case 'missing':
      return tell(state, { kind: 'no-such-game' });
    case 'trouble': {
      const { trouble } = event;
      return stay({ ...state, trouble, notice: trouble ? { kind: 'trouble', trouble } : state.notice });
    }
    default:
      return stay(state);
  }
}

const inputs = new Set<Event['type']>([
  'answer',
  'back',
  'help',
  'tab',
  'actions',
  'typing',
  'scroll',
  'mark',
] satisfies Input['type'][]);

/** The whole app, as a pure function: the next state, and what the runtime should do about it. */
export function reduce(before: State, given: Event): Step {
  const state = inputs.has(given.type) ? { ...before, notice: undefined } : before;
  const event = given.type === 'answer' ? { ...given, text: clean(given.text) } : given;
  return reduceScreen(state, event) ?? reduceAnywhere(state, event);
}
