import { type Chance, canAfford, parseGuess, parseNumber, parsePosition } from '../../engines/baseball.js';
import { rivalPrefix } from '../../engines/versus.js';
import type { Event } from '../events.js';
import { cycleCell, toggleDigit } from '../notes.js';
import type { Asking, ScreenOf, State } from '../state.js';
import { notOffered, refused, type Step, show, stay, toMenu } from '../step.js';
import { move } from './game.js';

type Board = ScreenOf<'board'>;

export const chanceKeys: ReadonlyMap<string, Chance> = new Map([
  ['1', 'reveal'],
  ['2', 'updown'],
  ['3', 'sum'],
]);

const ask = (state: State, board: Board, asking: Asking): Step => show(state, { ...board, asking });

function chooseAction(state: State, board: Board, key: string): Step | undefined {
  if (key === 'g') return ask(state, board, { for: 'giveup' });
  if (key !== 'c') return undefined;
  return board.game.mode === 'versus' ? refused(state, 'no-chances') : ask(state, board, { for: 'chance' });
}

function chooseChance(state: State, board: Board, key: string): Step {
  if (key === '0') return ask(state, board, { for: 'guess' });
  const chance = chanceKeys.get(key);
  const { game } = board;
  if (!chance || 'rival' in game) return notOffered(state);
  if (!canAfford(game.state.points, chance)) return refused(state, 'points');
  return chance === 'sum' ? move(state, game, 'sum') : ask(state, board, { for: 'position', chance });
}

function answer(state: State, board: Board, text: string): Step {
  const { game, asking } = board;
  const size = game.secret.length;
  switch (asking.for) {
    case 'guess': {
      const guess = parseGuess(text, size);
      if (guess.ok) return move(state, game, guess.value);
      return chooseAction(state, board, text) ?? refused(state, guess.reason, size);
    }
    case 'action':
      if (text === '0') return ask(state, board, { for: 'guess' });
      if (text === 'n') return ask(state, board, { for: 'notes' });
      return chooseAction(state, board, text) ?? notOffered(state);
    case 'chance':
      return chooseChance(state, board, text);
    case 'position': {
      const position = parsePosition(text, size);
      if (!position.ok) return refused(state, position.reason, size);
      if (asking.chance === 'reveal') return move(state, game, `reveal:${position.value}`);
      return ask(state, board, { for: 'number', position: position.value });
    }
    case 'number': {
      const number = parseNumber(text);
      if (!number.ok) return refused(state, number.reason);
      return move(state, game, `updown:${asking.position}:${number.value}`);
    }
    case 'giveup':
      if (text === 'y' || text === 'yes') return move(state, game, 'giveup');
      return text === 'n' || text === 'no' ? ask(state, board, { for: 'guess' }) : notOffered(state);
    case 'notes':
      return notOffered(state);
  }
}

function back(state: State, board: Board): Step {
  switch (board.asking.for) {
    case 'guess':
      return toMenu(state);
    case 'position':
      return ask(state, board, { for: 'chance' });
    case 'number':
      return ask(state, board, { for: 'position', chance: 'updown' });
    default:
      return ask(state, board, { for: 'guess' });
  }
}

export function reduceBoard(state: State, board: Board, event: Event): Step | undefined {
  const { game } = board;
  switch (event.type) {
    case 'answer':
      return answer(state, board, event.text);
    case 'back':
      return back(state, board);
    case 'actions':
      return ask(state, board, { for: 'action' });
    case 'tab':
      return ask(state, board, { for: board.asking.for === 'notes' ? 'guess' : 'notes' });
    case 'mark': {
      const { position, digit } = event;
      const size = game.secret.length;
      const notes = position
        ? cycleCell(game.notes, size, position, digit)
        : toggleDigit(game.notes, size, digit);
      return show(state, { ...board, game: { ...game, notes } }, { type: 'save-notes', id: game.id, notes });
    }
    case 'rival': {
      const isCurrent =
        event.id === game.id && game.mode === 'versus' && event.round === game.rivalClues.length;
      return isCurrent ? move(state, game, rivalPrefix + event.guess) : stay(state);
    }
    case 'aid':
      return show(state, { ...board, aid: event.aid });
    default:
      return undefined;
  }
}
