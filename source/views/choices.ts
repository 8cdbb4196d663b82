// The lists that a player picks from. A choice's `key` is the answer that takes it, in both front ends.
import { canAfford, chanceCosts, countSecrets, sizes, startingPoints } from '../engines/baseball.js';
import { levels } from '../engines/versus.js';
import { chanceKeys } from '../machine/flows/board.js';
import { switchKeys } from '../machine/flows/settings.js';
import type { Daily } from '../machine/records.js';
import type { SeenBoard } from '../machine/seen.js';
import type { SavedGames } from '../machine/state.js';
import type { Messages } from '../text/index.js';
import { describeEntry, joined } from './captions.js';
import type { View } from './view.js';

export type Choice = {
  readonly key: string;
  readonly label: string;
  /** A few words beside the label. */
  readonly detail?: string;
  /** A sentence, for when the choice is highlighted. */
  readonly about?: string;
  /** It is shown, and taking it explains the refusal. */
  readonly unavailable?: boolean;
};

/** ASCII drawing in English promises to write nothing else, so Korean then goes by its English name. */
const koreanName = ({ settings }: View): string =>
  settings.ascii && settings.language === 'en' ? 'Korean' : '한국어';

function describeDaily({ entry, streak }: Daily, { menu }: Messages): string {
  const begun = entry?.outcome ? menu.dailyDone : menu.dailyBegun;
  return (entry ? begun : menu.dailyNew) + (streak > 0 ? ` ★ ${streak}` : '');
}

export function menuChoices(view: View, shelf: SavedGames | undefined): Choice[] {
  const { t, settings } = view;
  const { menu, games } = t;
  const { about } = menu;
  const resumable = (shelf?.unfinished ?? []).slice(0, 1).map((entry) => ({
    key: 'c',
    label: menu.continue,
    detail: games.shortNames[entry.game],
    about: joined(describeEntry(entry, t), games.attempts(entry.attempts)),
  }));
  return [
    ...resumable,
    {
      key: '1',
      label: games.names.baseball,
      detail: games.sizes.baseball(settings.digits),
      about: about.baseball,
    },
    { key: '0', label: menu.digits, about: about.digits },
    { key: 'b', label: games.names.bridge, about: about.bridge },
    { key: 'd', label: menu.daily, detail: shelf && describeDaily(shelf.daily, t), about: about.daily },
    { key: 'v', label: menu.versus, about: about.versus },
    { key: '2', label: menu.history, about: about.history },
    { key: 's', label: menu.settings },
    { key: 'l', label: settings.language === 'ko' ? 'English' : koreanName(view) },
    { key: '3', label: menu.quit },
  ];
}

export function settingChoices(view: View): Choice[] {
  const { menu, games } = view.t;
  const switches = [...switchKeys].map(([key, name]) => ({
    key,
    label: menu[name],
    detail: view.settings[name] ? menu.on : menu.off,
    about: menu.aboutSetting[name],
  }));
  const language = view.settings.language === 'ko' ? '한국어' : 'English';
  return [{ key: 'l', label: menu.language, detail: language }, ...switches, { key: '0', label: games.back }];
}

export const digitChoices = (t: Messages): Choice[] =>
  sizes.map((size) => ({
    key: String(size),
    label: t.games.sizes.baseball(size),
    about: t.menu.secrets(countSecrets(size), startingPoints(size)),
  }));

export const levelChoices = (t: Messages): Choice[] =>
  levels.map((level, index) => ({
    key: String(index + 1),
    label: t.games.levels[level],
    detail: t.menu.aboutLevel[level],
  }));

export function chanceChoices({ size, points }: SeenBoard, { baseball, games }: Messages): Choice[] {
  const chances = [...chanceKeys].map(([key, chance]) => {
    const unavailable = !canAfford(points, chance);
    const reason = canAfford(startingPoints(size), chance) ? baseball.tooDear : baseball.fiveOnly;
    const detail = baseball.cost(chanceCosts[chance]) + (unavailable ? `, ${reason}` : '');
    return { key, label: baseball.chances[chance], detail, about: baseball.aboutChance[chance], unavailable };
  });
  return [...chances, { key: '0', label: games.back }];
}

/** The board's letter keys as a list, for when an input method holds letters back. */
export const actionChoices = ({ rival }: SeenBoard, { baseball, games }: Messages): Choice[] => [
  ...(rival ? [] : [{ key: 'c', label: baseball.chance }]),
  { key: 'n', label: baseball.notes },
  { key: 'g', label: baseball.giveUp },
  { key: '0', label: games.back },
];

export const giveUpChoices = ({ baseball }: Messages): Choice[] => [
  { key: 'n', label: baseball.keepPlaying },
  { key: 'y', label: baseball.giveUp },
];

export const retryChoices = ({ bridge }: Messages): Choice[] => [
  { key: 'r', label: bridge.retry },
  { key: 'q', label: bridge.quit },
];

export const resultChoices = ({ games }: Messages): Choice[] => [
  { key: '', label: games.again },
  { key: 'a', label: games.analysis },
  { key: 's', label: games.share },
];
