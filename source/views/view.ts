import { overlayNotes } from '../machine/notes.js';
import { type Seen, type SeenBoard, type SeenBridge, see, seeBoard, seeBridge } from '../machine/seen.js';
import type { Analysis, Asking, DayResult, OpenScreen, Screen, State } from '../machine/state.js';
import type { HelpTopic } from '../text/help.js';
import { type Messages, messagesIn } from '../text/index.js';
import { shareLines } from './share.js';

export type ScreenView =
  | OpenScreen
  | { readonly name: 'board'; readonly seen: SeenBoard; readonly asking: Asking; readonly remaining?: number }
  | { readonly name: 'bridge'; readonly seen: SeenBridge }
  | { readonly name: 'result'; readonly seen: Seen; readonly day?: DayResult }
  | {
      readonly name: 'analysis';
      readonly seen: Seen;
      readonly number?: number;
      readonly progress: number;
      readonly analysis?: Analysis;
    }
  | { readonly name: 'share'; readonly lines: readonly string[] }
  | { readonly name: 'help'; readonly topic: HelpTopic };

export type ViewOf<Name extends ScreenView['name']> = Extract<ScreenView, { name: Name }>;

/** All that a front end may draw, and the words to draw it in. */
export type View = Omit<State, 'screen'> & { readonly screen: ScreenView; readonly t: Messages };

function topicOf(screen: Screen): HelpTopic {
  switch (screen.name) {
    case 'board':
      if (screen.asking.for === 'notes') return 'notes';
      if (['chance', 'position', 'number'].includes(screen.asking.for)) return 'chances';
      return screen.game.mode === 'versus' ? 'versus' : 'baseball';
    case 'digits':
      return 'baseball';
    case 'length':
      return 'bridge';
    case 'level':
    case 'secret':
      return 'versus';
    case 'share':
    case 'help':
      return 'result';
    default:
      return screen.name;
  }
}

function viewScreen({ screen, settings }: State, t: Messages): ScreenView {
  switch (screen.name) {
    case 'board': {
      const { game, asking, aid } = screen;
      const seen = seeBoard(game);
      const notes = aid ? overlayNotes(seen.size, aid.notes, seen.notes) : seen.notes;
      return { name: 'board', seen: { ...seen, notes }, asking, remaining: aid?.remaining };
    }
    case 'bridge':
      return { name: 'bridge', seen: seeBridge(screen.game, settings.footprints) };
    case 'result':
      return { name: 'result', seen: see(screen.game), day: screen.day };
    case 'analysis': {
      const { game, number, progress, analysis } = screen;
      return { name: 'analysis', seen: see(game), number, progress, analysis };
    }
    case 'share':
      return { name: 'share', lines: shareLines(see(screen.game), t) };
    case 'help':
      return { name: 'help', topic: topicOf(screen.under) };
    default:
      return screen;
  }
}

export function view(state: State): View {
  const t = messagesIn(state.settings.language);
  return { ...state, screen: viewScreen(state, t), t };
}
