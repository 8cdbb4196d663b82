import type { Event } from '../events.js';
import type { State } from '../state.js';
import { notOffered, type Step, stay, toMenu } from '../step.js';

export const switchKeys: ReadonlyMap<string, 'ascii' | 'count' | 'footprints'> = new Map([
  ['a', 'ascii'],
  ['c', 'count'],
  ['f', 'footprints'],
]);

/** Only what changed is saved, so that a flag such as `--ascii` stays with its own run. */
export const change = (state: State, changes: Partial<State['settings']>): Step =>
  stay({ ...state, settings: { ...state.settings, ...changes } }, { type: 'save-settings', changes });

export const switchLanguage = (state: State): Step =>
  change(state, { language: state.settings.language === 'ko' ? 'en' : 'ko' });

export function reduceSettings(state: State, event: Event): Step | undefined {
  if (event.type !== 'answer') return undefined;
  if (event.text === 'l') return switchLanguage(state);
  if (event.text === '0') return toMenu(state);
  const name = switchKeys.get(event.text);
  return name ? change(state, { [name]: !state.settings[name] }) : notOffered(state);
}
