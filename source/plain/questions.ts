// The screens that wait for an answer.

import type { Messages } from '../text/index.js';
import { joined } from '../views/captions.js';
import {
  type Choice,
  chanceChoices,
  digitChoices,
  giveUpChoices,
  levelChoices,
  menuChoices,
  retryChoices,
  settingChoices,
} from '../views/choices.js';
import type { View, ViewOf } from '../views/view.js';

type Question = ViewOf<'menu' | 'digits' | 'settings' | 'length' | 'level' | 'secret' | 'board' | 'bridge'>;

const offer = (question: string, choices: readonly Choice[]): string[] => [
  question,
  ...choices.map(({ key, label, detail }) => `  ${key}: ${label}${detail ? ` (${detail})` : ''}`),
];

function askOnBoard({ seen, asking, remaining }: ViewOf<'board'>, t: Messages): string[] {
  const { baseball } = t;
  switch (asking.for) {
    case 'chance':
      return offer(baseball.whichChance(seen.points), chanceChoices(seen, t));
    case 'position':
      return [baseball.whichPosition(seen.size)];
    case 'number':
      return [baseball.whichNumber(asking.position)];
    case 'giveup':
      return offer(baseball.sure, giveUpChoices(t));
    default: {
      const keys = seen.rival ? baseball.plainVersusKeys : baseball.plainKeys(seen.points);
      return [
        joined(baseball.prompt(seen.size), remaining !== undefined && baseball.remaining(remaining), keys),
      ];
    }
  }
}

function askOnBridge(
  { seen: { path, fallen, size, footprints, ahead } }: ViewOf<'bridge'>,
  t: Messages,
): string[] {
  if (fallen) return offer(t.bridge.fell(path.length), retryChoices(t));
  const prompt = t.bridge.prompt(path.length + 1, size);
  return ahead ? [t.bridge.footprints([...footprints].join(' ')), prompt] : [prompt];
}

export function askQuestion(screen: Question, view: View): string[] {
  const { t } = view;
  switch (screen.name) {
    case 'menu':
      return [...offer(`Strikeball: ${t.menu.title}`, menuChoices(view, screen.shelf)), t.menu.plainExtras];
    case 'digits':
      return offer(t.menu.howMany, digitChoices(t));
    case 'settings':
      return offer(t.menu.settings, settingChoices(view));
    case 'length':
      return [t.bridge.howLong];
    case 'level':
      return offer(t.menu.whichLevel, levelChoices(t));
    case 'secret':
      return [t.menu.yourSecret(screen.size), t.menu.orDrawn];
    case 'board':
      return askOnBoard(screen, t);
    case 'bridge':
      return askOnBridge(screen, t);
  }
}
