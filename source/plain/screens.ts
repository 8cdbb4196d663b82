import type { Messages } from '../text/index.js';
import type { View } from '../views/view.js';
import { reportMove, retryPage } from './analysis.js';
import { askBoard } from './baseball.js';
import { bridgePage } from './bridge.js';
import { reportLeaderboard } from './daily.js';
import { friendPage } from './friends.js';
import { reportAnalysis } from './games.js';
import type { Page } from './page.js';
import { puzzlePage, solutionPage } from './puzzle.js';
import { ask } from './questions.js';
import { reportHelp, reportResult } from './reports.js';
import { askAboutRooms, tellInfo } from './rooms/questions.js';

export function pageOf(view: View, t: Messages): Page {
  const { screen, keys } = view;
  const asking = (question: string): Page => ({ lines: ask(question, keys) });
  switch (screen.name) {
    case 'menu':
      return asking(`Strikeball: ${t.menu.title}`);
    case 'digits':
    case 'friend-rules':
      return asking(t.menu.howMany);
    case 'settings':
      return asking(t.menu.settings);
    case 'name':
      return { lines: [t.daily.whichName, t.daily.orUser(screen.user)] };
    case 'leaderboard':
      return { lines: screen.day ? reportLeaderboard(screen.day, t) : [], isPassing: true };
    case 'length':
      return asking(t.bridge.howLong);
    case 'level':
      return asking(t.menu.whichLevel);
    case 'secret':
      return { lines: [t.menu.yourSecret(screen.rules.size), t.menu.orDrawn] };
    case 'friend-secret': {
      const { player, yourSecret, lookAway } = t.friends;
      return {
        lines: [yourSecret(player(screen.player), screen.rules.size), lookAway(player(3 - screen.player))],
      };
    }
    case 'friend':
      return friendPage(screen, keys, t);
    case 'challenge':
      return { lines: [t.friends.whichSecret, t.friends.secretLike] };
    case 'challenge-rules':
      return asking(t.friends.whichRules);
    case 'board':
      return { lines: askBoard(screen, keys, t), game: screen.seen };
    case 'puzzle-levels':
      // A script's next line is its answer, so the player's own level is taken without a question.
      return { lines: [], isPassing: true, passBy: screen.standing?.level, leadsOn: true };
    case 'puzzle':
      return puzzlePage(screen, keys, t);
    case 'solution':
      return solutionPage(screen, t);
    case 'bridge':
      return bridgePage(screen, keys, t);
    case 'result':
      return { lines: reportResult(screen, t), isPassing: true, game: screen.seen };
    case 'analysis':
      return { ...reportAnalysis(screen, t), isPassing: true, passBy: 'pass' };
    case 'move':
      return { lines: reportMove(screen, t), isPassing: true };
    case 'retry':
      return retryPage(screen, keys, t);
    case 'history':
      // The history's lines come a part at a time, from `history/list.ts`.
      return { lines: [], isPassing: true };
    case 'help':
      return { lines: reportHelp(screen), isPassing: true };
    case 'code':
    case 'rooms':
    case 'new-room':
    case 'room-option':
    case 'room':
    case 'room-name':
    case 'lost-seat':
    case 'room-question':
      return { lines: askAboutRooms(screen, keys, t) };
    case 'room-info':
      return { lines: tellInfo(view, screen, t), isPassing: true };
    case 'share':
      return { lines: screen.lines, isPassing: true };
  }
}
