import type { Effect, Event } from '../events.js';
import type { ScreenOf, State } from '../state.js';
import { type Step, show, stay } from '../step.js';

type History = ScreenOf<'history'>;

const loadPage = (state: State, around: number): Effect => ({
  type: 'load-page',
  around,
  whole: state.plain,
});

export function openHistory(state: State): Step {
  const page = { unfinished: 0, finished: 0, first: 0, entries: [] };
  const screen: History = { name: 'history', tab: 'games', cursor: 0, page, statistics: [] };
  return show(state, screen, loadPage(state, 0), { type: 'load-statistics' });
}

export function reduceHistory(state: State, history: History, event: Event): Step | undefined {
  const { page } = history;
  switch (event.type) {
    case 'page':
      return show(state, { ...history, page: event.page });
    case 'statistics':
      return show(state, { ...history, statistics: event.statistics });
    case 'tab':
      return show(state, { ...history, tab: history.tab === 'games' ? 'statistics' : 'games' });
    case 'scroll': {
      const cursor = Math.max(0, Math.min(history.cursor + event.by, page.unfinished + page.finished - 1));
      return show(state, { ...history, cursor }, loadPage(state, cursor));
    }
    case 'answer': {
      const entry = page.entries[history.cursor - page.first];
      if (!entry) return stay(state);
      return stay(
        state,
        entry.number ? { type: 'recall', number: entry.number } : { type: 'open', id: entry.id },
      );
    }
    default:
      return undefined;
  }
}
