import type { MenuCommand } from '../machine/menu/menu.js';
import type { Messages } from '../text/index.js';
import type { KeyView } from './keys.js';

export type MenuGroup = { readonly title: string; readonly choices: readonly KeyView[] };

const groups = ['play', 'challenges', 'friends', 'more'] as const;

type Group = (typeof groups)[number];

const groupOf: Readonly<Record<string, Group>> = {
  continue: 'play',
  baseball: 'play',
  digits: 'play',
  bridge: 'play',
  daily: 'challenges',
  versus: 'challenges',
  puzzle: 'challenges',
  leaderboard: 'friends',
  rooms: 'friends',
  code: 'friends',
  friend: 'friends',
  challenge: 'friends',
  history: 'more',
  settings: 'more',
  language: 'more',
  quit: 'more',
} satisfies Record<MenuCommand, Group>;

/** The menu's choices under their headings. */
export const groupMenu = (choices: readonly KeyView[], t: Messages): MenuGroup[] =>
  groups
    .map((group) => ({
      title: t.menu.groups[group],
      choices: choices.filter(({ command }) => groupOf[command] === group),
    }))
    .filter((group) => group.choices.length > 0);
