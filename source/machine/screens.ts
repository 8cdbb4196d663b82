// The flow of each screen, and what follows from the screens that are open.

import type { Subscription } from './events.js';
import type { Flow } from './flow.js';
import { analysisFlow, moveFlow } from './flows/analysis.js';
import { boardFlow } from './flows/board.js';
import { bridgeFlow } from './flows/bridge.js';
import { helpFlow, helpKey } from './flows/help.js';
import { historyFlow } from './flows/history.js';
import { leaderboardFlow } from './flows/leaderboard.js';
import { menuFlow } from './flows/menu.js';
import { puzzleFlow, solutionFlow } from './flows/puzzle.js';
import { resultFlow, shareFlow } from './flows/result.js';
import { retryFlow } from './flows/retry.js';
import { formFlow, optionFlow } from './flows/rooms/form.js';
import { codeFlow, roomsFlow } from './flows/rooms/list.js';
import { questionFlow } from './flows/rooms/question.js';
import { roomFlow } from './flows/rooms/room.js';
import { nameFlow, settingsFlow } from './flows/settings.js';
import { digitsFlow, lengthFlow, levelFlow, secretFlow } from './flows/setup.js';
import { type Binding, goBack } from './keys.js';
import type { Screen, ScreenOf, State } from './state.js';
import { leave, uncovered } from './step.js';

const flows: { readonly [Name in Screen['name']]: Flow<ScreenOf<Name>> } = {
  menu: menuFlow,
  settings: settingsFlow,
  name: nameFlow,
  leaderboard: leaderboardFlow,
  digits: digitsFlow,
  length: lengthFlow,
  level: levelFlow,
  secret: secretFlow,
  board: boardFlow,
  puzzle: puzzleFlow,
  solution: solutionFlow,
  bridge: bridgeFlow,
  result: resultFlow,
  analysis: analysisFlow,
  move: moveFlow,
  retry: retryFlow,
  share: shareFlow,
  history: historyFlow,
  help: helpFlow,
  code: codeFlow,
  rooms: roomsFlow,
  'new-room': formFlow,
  'room-option': optionFlow,
  room: roomFlow,
  'room-question': questionFlow,
};

export const flowOf = (screen: Screen): Flow<Screen> => flows[screen.name];

/** The commands that the top screen offers now, each with its name. */
export function bindingsOf(state: State): [command: string, Binding][] {
  const { back, help, ...own } = flowOf(state.screen).keys(state, state.screen);
  const leaving = goBack(() => leave(state));
  const table = {
    ...own,
    back: back ?? (state.covered.length > 0 ? leaving : { ...leaving, label: (t) => t.keys.menu }),
    help: help ?? helpKey(state),
  } satisfies Record<string, Binding>;
  return Object.entries<Binding>(table).filter(([, { when }]) => when !== false);
}

/** What the open screens are listening to. */
export function subscriptionsOf(state: State): Subscription[] {
  const beneath = uncovered(state);
  const own = flowOf(state.screen).subscriptions?.(state, state.screen) ?? [];
  return [...(beneath ? subscriptionsOf(beneath) : []), ...own];
}
