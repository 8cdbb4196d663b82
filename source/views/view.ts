import type { Rules } from '../engines/contract.js';
import { type Seen, type SeenBoard, type SeenBridge, see } from '../machine/seen.js';
import type { DayResult, OpenScreen, State } from '../machine/state.js';
import { uncovered } from '../machine/step.js';
import { type Messages, messagesIn, othersGameMessagesIn } from '../text/index.js';
import { describeRating } from './analysis/rating.js';
import { type StudyView, viewStudy } from './analysis/study.js';
import { type BoardView, viewBoard } from './baseball/board.js';
import { helpText } from './help.js';
import { explained, type KeyView, viewKeys } from './keys.js';
import { type PuzzleView, type SolutionView, viewPuzzle, viewSolution } from './puzzle.js';
import { sharedLines } from './share.js';
import { hintAfter, type SignHint } from './signs.js';

export type ScreenView =
  | OpenScreen
  | ({ readonly name: 'board' } & BoardView)
  | PuzzleView
  | SolutionView
  | { readonly name: 'bridge'; readonly seen: SeenBridge; readonly hint?: SignHint }
  | { readonly name: 'friend-secret'; readonly rules: Rules; readonly player: number }
  | { readonly name: 'friend'; readonly seen: SeenBoard; readonly isGivingUp?: boolean }
  | { readonly name: 'result'; readonly seen: Seen; readonly day?: DayResult; readonly rating?: string }
  | StudyView
  | { readonly name: 'share'; readonly lines: readonly string[] }
  | { readonly name: 'help'; readonly rules: readonly string[]; readonly explained: readonly KeyView[] };

export type ViewOf<Name extends ScreenView['name']> = Extract<ScreenView, { name: Name }>;

/** One open screen, with the keys that work on it. */
export type Layer = { readonly screen: ScreenView; readonly keys: readonly KeyView[] };

/** A view is all that a front end may draw. `t` has the messages in the player's language. */
export type View = Omit<State, 'screen' | 'covered' | 'notesChanges'> &
  Layer & { readonly covered: readonly Layer[]; readonly t: Messages };

function viewScreen(state: State, t: Messages): ScreenView {
  const { screen, settings } = state;
  switch (screen.name) {
    case 'board':
      return { name: 'board', ...viewBoard(screen, t) };
    case 'puzzle':
      return viewPuzzle(screen, t);
    case 'solution':
      return viewSolution(screen, t);
    case 'bridge': {
      const seen = see(screen.game, settings.footprints);
      return {
        name: 'bridge',
        seen,
        hint: screen.isHinted ? hintAfter(seen.path, seen.signs, t) : undefined,
      };
    }
    case 'friend-secret':
      return { name: 'friend-secret', rules: screen.rules, player: screen.secrets.length + 1 };
    case 'friend':
      return { name: 'friend', seen: see(screen.game), isGivingUp: screen.isGivingUp };
    case 'result': {
      const seen = see(screen.game);
      return { name: 'result', seen, day: screen.day, rating: describeRating(state, screen, seen, t) };
    }
    case 'analysis':
    case 'move':
    case 'retry':
      return viewStudy(screen, settings.language, t);
    case 'share':
      return { name: 'share', lines: sharedLines(screen.shared, t) };
    case 'help': {
      const beneath = uncovered(state) ?? state;
      return { name: 'help', rules: helpText(beneath, t), explained: explained(viewKeys(beneath, t)) };
    }
    default:
      return screen;
  }
}

const viewLayer = (state: State, t: Messages): Layer => ({
  screen: viewScreen(state, t),
  keys: viewKeys(state, t),
});

export function view(state: State): View {
  const isOthersGame = [...state.covered, state.screen].some(
    (each) => each.name === 'analysis' && each.whose,
  );
  const t = (isOthersGame ? othersGameMessagesIn : messagesIn)(state.settings.language);
  const covered = state.covered.map((screen, depth) =>
    viewLayer({ ...state, screen, covered: state.covered.slice(0, depth) }, t),
  );
  const { notesChanges: _, ...shown } = state;
  return { ...shown, ...viewLayer(state, t), covered, t };
}
