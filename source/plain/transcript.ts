import type { Seen } from '../machine/seen.js';
import { describeNotice } from '../views/captions.js';
import type { View } from '../views/view.js';
import { tellGame } from './games.js';
import { askQuestion } from './questions.js';
import { reportAnalysis, reportHelp, reportHistory, reportResult } from './reports.js';

function tellScreen(view: View): string[] {
  const { screen, t } = view;
  switch (screen.name) {
    case 'result':
      return reportResult(screen, t);
    case 'analysis':
      return reportAnalysis(screen, t);
    case 'history':
      return reportHistory(screen, t);
    case 'help':
      return reportHelp(screen, t);
    case 'share':
      return [...screen.lines];
    default:
      return [...(view.trouble ? [`(${t.notices.unsaved})`] : []), ...askQuestion(screen, view)];
  }
}

/** Turns one view after another into lines to append. Of a game, it tells only what is new. */
export function createTranscript(): (view: View) => string[] {
  let told: Seen | undefined;
  return (view) => {
    const { screen, notice, t } = view;
    const lines = notice ? [describeNotice(notice, t).text] : [];
    if (screen.name === 'menu' || notice?.kind === 'overtaken') told = undefined;
    if (screen.name !== 'board' && screen.name !== 'bridge' && screen.name !== 'result') {
      return lines.concat(tellScreen(view));
    }
    const news = tellGame(screen.seen, told?.id === screen.seen.id ? told : undefined, t);
    told = screen.seen;
    return lines.concat(news, tellScreen(view));
  };
}
