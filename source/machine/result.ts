// What can be done with a finished game: play again, analyse, share.

import type { Game } from '../engines/game.js';
import { openAnalysis, shareKey } from './analysis/overview.js';
import { leaderboardKey } from './daily.js';
import type { Flow } from './flow.js';
import { catchUp } from './game.js';
import { commonKeys, picking } from './keys.js';
import type { ScreenOf, State } from './state.js';
import { leave, type Step, show, startGame, stay } from './step.js';

/** Playing again always draws a new secret, because a daily's or a challenge's secret is now known. */
function playAgain(state: State, game: Game): Step {
  const { rules } = game;
  if (game.mode === 'versus') return show(state, { name: 'secret', rules, level: game.rival.level });
  return startGame(state, { game: game.game, rules, mode: 'free' });
}

export const resultFlow: Flow<ScreenOf<'result'>> = {
  keys: (state, { game }) => ({
    ...picking(['Left', 'Right']),
    again: {
      keys: [''],
      label: (t) => (game.mode === 'daily' || game.mode === 'challenge' ? t.games.freePlay : t.games.again),
      shown: ['list'],
      run: () => playAgain(state, game),
    },
    analyse: {
      keys: [commonKeys.analyse],
      label: (t) => t.games.analysis,
      shown: ['list', 'spare'],
      run: () => openAnalysis(state, game),
    },
    share: { ...shareKey(state, game), shown: ['list', 'spare'] },
    ...(game.day && { leaderboard: { ...leaderboardKey(state, game.day), shown: ['footer'] } }),
  }),
  receive: (state, result, event) =>
    event.type === 'day' && event.day.date === result.game.day
      ? show(state, { ...result, day: event.day })
      : catchUp(state, result.game, event),
  subscriptions: ({ user }, { game }) => (user && game.day ? [{ type: 'board', id: game.day }] : []),
};

export const shareFlow: Flow<ScreenOf<'share'>> = {
  keys: (state) => ({
    close: { keys: ['Enter'], label: (t) => t.keys.back, shown: [], run: () => leave(state) },
  }),
  answer: (state) => stay(state),
};
