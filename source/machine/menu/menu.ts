import { clean } from '../../engines/input.js';
import { optionsOf } from '../../engines/options.js';
import { followUpKeys } from '../analysis/overview.js';
import { leaderboardKey } from '../daily.js';
import type { Flow } from '../flow.js';
import { helpKey } from '../help.js';
import { openHistory } from '../history.js';
import { commonKeys, goBack, type KeyTable, picking } from '../keys.js';
import { openPuzzleLevels } from '../puzzle/levels.js';
import { noteWaiting, openRooms } from '../rooms/list.js';
import { isHosted, roomEffect } from '../rooms/steps.js';
import type { ScreenOf, State } from '../state.js';
import { notOffered, type Step, show, startGame, stay, toMenu } from '../step.js';
import { switchLanguage } from './settings.js';
import { chosenRules } from './setup.js';

type Menu = ScreenOf<'menu'>;

export type MenuCommand =
  | 'continue'
  | 'baseball'
  | 'digits'
  | 'bridge'
  | 'daily'
  | 'leaderboard'
  | 'versus'
  | 'rooms'
  | 'code'
  | 'friend'
  | 'challenge'
  | 'puzzle'
  | 'history'
  | 'settings'
  | 'language'
  | 'quit';

function menuChoices(state: State, { saved }: Menu): KeyTable<MenuCommand> {
  const { digits: size, versusDigits = size, zero, language, ascii } = state.settings;
  const versusRules = { size: versusDigits, ...optionsOf({ zero }) };
  const resume = (number: number): Step => stay(state, { type: 'open-unfinished', number });
  // In English with ASCII drawing, all output is ASCII, so Korean goes by its English name.
  const otherLanguage = language === 'ko' ? 'English' : ascii ? 'Korean' : '한국어';
  return {
    continue: {
      keys: [commonKeys.continue],
      label: (t) => t.menu.continue,
      run: () => resume(1),
      shown: saved?.unfinished ? ['list'] : [],
      argument: { name: 'N', label: (t) => t.menu.continueNumber, run: numbered(state, resume) },
    },
    baseball: {
      keys: ['1'],
      label: (t) => t.games.names.baseball,
      shown: ['list'],
      run: () => startGame(state, { game: 'baseball', rules: chosenRules(state.settings), mode: 'free' }),
    },
    digits: {
      keys: ['0'],
      label: (t) => t.menu.digits,
      shown: ['list'],
      run: () => show(state, { name: 'digits' }),
    },
    bridge: {
      keys: ['b'],
      label: (t) => t.games.names.bridge,
      shown: ['list'],
      run: () => show(state, { name: 'length', options: optionsOf({ signs: state.settings.signs }) }),
    },
    daily: {
      keys: ['d'],
      label: (t) => t.menu.daily,
      shown: ['list'],
      run: () => stay(state, { type: 'open-daily' }),
    },
    leaderboard: leaderboardKey(state),
    versus: {
      keys: ['v'],
      label: (t) => t.menu.versus,
      shown: ['list'],
      run: () => show(state, { name: 'level', rules: versusRules }),
    },
    rooms: {
      keys: [commonKeys.rooms],
      label: (t) => t.rooms.title,
      shown: ['list'],
      when: isHosted(state),
      run: () => openRooms(state),
    },
    code: {
      keys: ['e'],
      label: (t) => t.rooms.enterCode,
      shown: ['list'],
      run: () => show(state, { name: 'code' }),
    },
    friend: {
      keys: ['f'],
      label: (t) => t.friends.versus,
      shown: ['list'],
      run: () => show(state, { name: 'friend-rules', rules: versusRules }),
    },
    challenge: {
      keys: ['i'],
      label: (t) => t.friends.challenge,
      shown: ['list'],
      run: () => show(state, { name: 'challenge' }),
    },
    puzzle: {
      keys: ['p'],
      label: (t) => t.coach.menu,
      shown: ['list'],
      run: () => openPuzzleLevels(state, { size, ...optionsOf({ zero }) }),
    },
    history: { keys: ['2'], label: (t) => t.menu.history, shown: ['list'], run: () => openHistory(state) },
    settings: {
      keys: ['s'],
      label: (t) => t.menu.settings,
      shown: ['list'],
      run: () => show(state, { name: 'settings' }),
    },
    language: { keys: ['l'], label: () => otherLanguage, shown: ['list'], run: () => switchLanguage(state) },
    quit: {
      keys: ['3'],
      label: (t) => t.menu.quit,
      shown: ['list'],
      run: () => stay(state, { type: 'quit' }),
    },
  };
}

const numbered =
  (state: State, run: (number: number) => Step) =>
  (text: string): Step =>
    /^\d+$/.test(clean(text)) ? run(Number(clean(text))) : notOffered(state);

export const menuFlow: Flow<Menu> = {
  keys(state, menu) {
    const offered = menuChoices(state, menu);
    const analyse = (number?: number): Step => stay(state, { type: 'recall', number });
    return {
      ...offered,
      ...picking(),
      exit: { ...offered.quit, keys: ['q'], shown: ['footer'] },
      analyse: {
        keys: [commonKeys.analyse],
        label: (t) => t.menu.analyseLast,
        shown: ['prompt'],
        run: analyse,
        argument: { name: 'N', label: (t) => t.menu.analyseNumber, run: numbered(state, analyse) },
      },
      ...(menu.study && followUpKeys(state, menu.study)),
      back: { ...goBack(() => toMenu(state)), label: (t) => t.help.back, shown: ['prompt'] },
      help: { ...helpKey(state), shown: ['footer', 'prompt'] },
    };
  },
  receive(state, menu, event) {
    if (event.type === 'new-day') return stay(state, { type: 'load-saved-games' });
    if (event.type === 'room-list') return noteWaiting(state, menu, event.list);
    if (event.type !== 'saved-games') return undefined;
    const listRooms = isHosted(state) ? [roomEffect({ to: 'list' })] : [];
    return show(state, { ...menu, saved: event.saved }, ...listRooms);
  },
  subscriptions: (state) => [
    { type: 'midnight' },
    ...(isHosted(state) ? [{ type: 'room-list', id: 'own', part: 'own' } as const] : []),
  ],
};
