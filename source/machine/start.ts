import type { Puzzle } from '../engines/game.js';
import type { PuzzleLevel } from '../engines/puzzle.js';
import type { Projection } from '../engines/rooms/projection.js';
import type { Level } from '../engines/versus.js';
import { openLeaderboard } from './daily.js';
import { openHistory } from './history.js';
import { openPuzzle } from './puzzle.js';
import { enterRoom } from './rooms/room.js';
import type { State } from './state.js';
import { type Step, show, startGame, stay, toMenu } from './step.js';

/** Where a command opens the app. Digits that are not given come from the settings. */
export type Opening =
  | { readonly at: 'room'; readonly room: Projection }
  | { readonly at: 'menu' }
  | { readonly at: 'daily' | 'leaderboard'; readonly day?: string }
  | { readonly at: 'baseball' | 'bridge'; readonly size?: number }
  | { readonly at: 'puzzle'; readonly puzzle: Puzzle; readonly mode: 'practice' | 'challenge' }
  | { readonly at: 'puzzles'; readonly size?: number; readonly level?: PuzzleLevel }
  | { readonly at: 'versus'; readonly size?: number; readonly level?: Level }
  | { readonly at: 'history'; readonly number?: number };

/** `hasPassedOver`: the store holds settings or games that mean nothing to this version. */
type Given = Pick<State, 'settings' | 'guest' | 'user'> & { readonly hasPassedOver?: boolean };

export function start(opening: Opening, { hasPassedOver, ...given }: Given): Step {
  const state: State = {
    ...given,
    screen: { name: 'menu' },
    covered: [],
    notice: given.guest ? { kind: 'guest' } : hasPassedOver ? { kind: 'passedOver' } : undefined,
  };
  const { digits } = state.settings;
  switch (opening.at) {
    case 'menu':
      return toMenu(state);
    case 'daily':
      return stay(state, { type: 'open-daily', day: opening.day });
    case 'leaderboard':
      return openLeaderboard(state, opening.day);
    case 'baseball':
      return startGame(state, { game: 'baseball', size: opening.size ?? digits, mode: 'free' });
    case 'bridge':
      if (!opening.size) return show(state, { name: 'length' });
      return startGame(state, { game: 'bridge', size: opening.size, mode: 'free' });
    case 'puzzle':
      return startGame(state, { ...opening.puzzle, size: opening.puzzle.secret.length, mode: opening.mode });
    case 'puzzles':
      return openPuzzle(state, { size: opening.size ?? digits, level: opening.level });
    case 'versus': {
      const { size = state.settings.versusDigits ?? digits, level } = opening;
      return show(state, level ? { name: 'secret', size, level } : { name: 'level', size });
    }
    case 'room':
      return enterRoom(state, opening.room);
    case 'history':
      return opening.number ? stay(state, { type: 'recall', number: opening.number }) : openHistory(state);
  }
}
