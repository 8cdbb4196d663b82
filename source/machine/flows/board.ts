import { pointsLeft } from '../../engines/game.js';
import { rivalPrefix } from '../../engines/versus.js';
import type { Flow } from '../flow.js';
import type { ScreenOf, State } from '../state.js';
import { show } from '../step.js';
import { answerBoard, type BoardControls, boardKeys, markBoard } from './board-input.js';
import { catchUp, move } from './game.js';

type Board = ScreenOf<'board'>;

function controlsOf(state: State, board: Board): BoardControls {
  const { game, asking } = board;
  return {
    size: game.secret.length,
    points: pointsLeft(game),
    notes: game.notes,
    asking,
    ask: (next) => show(state, { ...board, asking: next }),
    move: (made) => move(state, game, [made]),
    saveNotes: (notes) =>
      show(state, { ...board, game: { ...game, notes } }, { type: 'save-notes', id: game.id, notes }),
  };
}

export const boardFlow: Flow<Board> = {
  keys: (state, board) => boardKeys(controlsOf(state, board)),
  answer: (state, board, text) => answerBoard(state, controlsOf(state, board), text),
  receive(state, board, event) {
    const { game, asking } = board;
    switch (event.type) {
      case 'mark':
        return markBoard(controlsOf(state, board), event);
      case 'rival': {
        const isDue =
          event.id === game.id && game.mode === 'versus' && event.round === game.rivalClues.length;
        return isDue ? move(state, game, [rivalPrefix + event.guess], asking) : undefined;
      }
      case 'counted':
        return event.id === game.id ? show(state, { ...board, count: event.count }) : undefined;
      default:
        return catchUp(state, game, event, asking);
    }
  },
};
