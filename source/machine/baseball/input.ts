// Guessing, chances, notes and giving up, for every screen that has a baseball board on it.
import {
  type Chance,
  canAfford,
  joinDigits,
  parseDigit,
  parseGuess,
  parsePosition,
} from '../../engines/baseball.js';
import type { Rules } from '../../engines/contract.js';
import type { Pointing } from '../events.js';
import { type Binding, commonKeys, goBack, type Key, type KeyTable, picking, type Wording } from '../keys.js';
import type { Asking, State } from '../state.js';
import { notOffered, refused, type Step, stay } from '../step.js';
import { cycleCell, toggleDigit } from './notes.js';

/** A board as its screen lends it out. There is no secret here: the screen's own `move` judges a move. */
export type BoardControls = {
  readonly rules: Rules;
  /** Absent in a game without chances. */
  readonly points?: number;
  readonly notes: string;
  readonly asking: Asking;
  /** More for the board's action list. Those that are shown in the footer work while guessing too. */
  readonly actions?: KeyTable;
  /** Absent where hints are off. */
  hint?(): Step;
  /** The player has agreed to give up their rank for an assist. */
  accept?(assist: 'hint' | 'count'): Step;
  ask(asking: Asking): Step;
  move(move: string): Step;
  saveNotes(notes: string): Step;
};

const guessing = { for: 'guess' } as const;

const hintKey = ({ hint, ask }: BoardControls): Binding => ({
  keys: [commonKeys.hint],
  label: (t) => t.coach.hint,
  help: (t) => t.coach.hintHelp,
  ...(hint ? { shown: ['footer', 'prompt'] } : { shown: [], refusal: 'no-hints' }),
  run: () => hint?.() ?? ask(guessing),
});

function actionsOf(board: BoardControls): KeyTable<'chance' | 'notes' | 'hint' | 'giveUp'> {
  const { points, ask, actions } = board;
  return {
    chance: {
      keys: ['c'],
      label: (t) => t.baseball.chance,
      help: (t) => t.help.keys.chance,
      ...(points === undefined ? { shown: [], refusal: 'no-chances' } : { shown: ['footer', 'prompt'] }),
      run: () => ask({ for: 'chance' }),
    },
    notes: {
      keys: ['Tab', 'notes'],
      label: (t) => t.baseball.notes,
      shown: ['footer'],
      run: () => ask({ for: 'notes' }),
    },
    hint: hintKey(board),
    ...actions,
    giveUp: {
      keys: [commonKeys.giveUp],
      label: (t) => t.baseball.giveUp,
      shown: ['footer', 'prompt'],
      run: () => ask({ for: 'giveup' }),
    },
  };
}

const unlisted = (table: KeyTable): KeyTable =>
  Object.fromEntries(Object.entries(table).filter(([, { shown }]) => !shown.includes('list')));

/** The board's letter keys as a list, for when an input method holds letters back. */
function actionList(board: BoardControls): KeyTable {
  // Hint comes last, so that the arrows reach the others as they always have.
  const { hint, ...others } = actionsOf(board);
  const listed = Object.entries({ ...others, hint }).map(([command, binding]): [string, Binding] => [
    command,
    {
      ...binding,
      keys: command === 'notes' ? ['n', ...binding.keys] : binding.keys,
      shown: binding.shown.length > 0 ? ['list'] : [],
    },
  ]);
  return { ...Object.fromEntries(listed), done: backToBoard(board), ...picking() };
}

const backToBoard = ({ ask }: BoardControls): Binding => ({
  keys: ['0'],
  label: (t) => t.games.back,
  shown: ['list'],
  run: () => ask(guessing),
});

function chanceList(board: BoardControls): KeyTable {
  const offer = (key: Key, chance: Chance): Binding => ({
    keys: [key],
    label: (t) => t.baseball.chances[chance],
    shown: ['list'],
    refusal: canAfford(board.points ?? 0, chance) ? undefined : 'points',
    run: () => (chance === 'sum' ? board.move('sum') : board.ask({ for: 'position', chance })),
  });
  return {
    reveal: offer('1', 'reveal'),
    updown: offer('2', 'updown'),
    sum: offer('3', 'sum'),
    done: backToBoard(board),
    ...picking(),
  };
}

const confirming = ({ ask }: BoardControls, no: Wording, yes: Wording, run: () => Step): KeyTable => ({
  no: { keys: ['n', 'no'], label: no, shown: ['list'], run: () => ask(guessing) },
  yes: { keys: ['y', 'yes'], label: yes, shown: ['list'], run },
  ...picking(),
});

function questionKeys(board: BoardControls): KeyTable {
  const { asking, ask } = board;
  switch (asking.for) {
    case 'guess':
      return {
        guess: {
          keys: ['Enter'],
          label: (t) => t.keys.guess,
          help: (t) => t.help.keys.guess,
          shown: ['spare'],
        },
        ...actionsOf({ ...board, actions: board.actions && unlisted(board.actions) }),
        scroll: { keys: ['Up'], label: (t) => t.help.keys.scrollBack, shown: [] },
        more: { keys: ['Down'], label: (t) => t.help.keys.actions, shown: [] },
        // ↓ scrolls while there is more to see, so it is the list of clues that sends this.
        actions: {
          keys: [],
          label: (t) => t.help.keys.actions,
          shown: [],
          run: () => ask({ for: 'action' }),
        },
      };
    case 'action':
      return actionList(board);
    case 'chance':
      return chanceList(board);
    case 'position':
      return { ...picking(['Left', 'Right']), back: goBack(() => ask({ for: 'chance' })) };
    case 'number':
      return {
        ...picking(['Left', 'Right']),
        back: goBack(() => ask({ for: 'position', chance: 'updown' })),
      };
    case 'giveup':
      return confirming(
        board,
        (t) => t.baseball.keepPlaying,
        (t) => t.baseball.giveUp,
        () => board.move('giveup'),
      );
    case 'assist': {
      const { assist } = asking;
      const accept = (): Step => board.accept?.(assist) ?? ask(guessing);
      // Playing on is as good as a no, here as with a guess.
      const { chance, giveUp } = actionsOf(board);
      return {
        ...confirming(
          board,
          (t) => t.coach.decline[assist],
          (t) => t.coach.accept[assist],
          accept,
        ),
        chance: { ...chance, shown: [] },
        giveUp: { ...giveUp, shown: [] },
      };
    }
    case 'notes':
      return {
        move: { keys: ['Left', 'Up', 'Down', 'Right'], label: (t) => t.keys.move, shown: ['spare'] },
        mark: {
          keys: ['Enter'],
          label: (t) => t.keys.mark,
          help: (t) => t.help.keys.mark,
          shown: ['footer'],
        },
        ruleOut: {
          keys: ['1-9'],
          label: (t) => t.keys.ruleOut,
          help: (t) => t.help.keys.ruleOut,
          shown: ['footer'],
        },
        hint: hintKey(board),
        done: {
          keys: ['Tab'],
          label: (t) => t.help.keys.backToGuessing,
          shown: [],
          run: () => ask(guessing),
        },
      };
  }
}

export const boardKeys = (board: BoardControls): KeyTable => ({
  ...(board.asking.for !== 'guess' && { back: goBack(() => board.ask(guessing)) }),
  ...questionKeys(board),
});

/** A digit is ruled out everywhere. Plain mode has no cursor, so there a position and a digit mark one cell. */
function answerNotes(state: State, { notes, rules, saveNotes }: BoardControls, text: string): Step {
  const typed = joinDigits(text);
  const digit = parseDigit(typed.length === 2 ? typed.slice(1) : typed, rules);
  if (!digit.ok) return typed.length > 1 ? refused(state, digit.reason, rules) : stay(state);
  if (typed.length === 1) return saveNotes(toggleDigit(notes, rules, digit.value));
  const position = parsePosition(typed.charAt(0), rules.size);
  return position.ok
    ? saveNotes(cycleCell(notes, rules, position.value, digit.value))
    : refused(state, position.reason, rules);
}

export function answerBoard(state: State, board: BoardControls, text: string): Step {
  const { asking, rules } = board;
  switch (asking.for) {
    case 'guess': {
      const guess = parseGuess(text, rules);
      return guess.ok ? board.move(guess.value) : refused(state, guess.reason, rules);
    }
    case 'position': {
      const position = parsePosition(text, rules.size);
      if (!position.ok) return refused(state, position.reason, rules);
      if (asking.chance === 'reveal') return board.move(`reveal:${position.value}`);
      return board.ask({ for: 'number', position: position.value });
    }
    case 'number': {
      const number = parseDigit(text, rules);
      return number.ok
        ? board.move(`updown:${asking.position}:${number.value}`)
        : refused(state, number.reason, rules);
    }
    case 'notes':
      return answerNotes(state, board, text);
    case 'assist': {
      // A guess is as good as a no, so that piped moves play the same game whether or not this is asked.
      const guess = parseGuess(text, rules);
      return guess.ok ? board.move(guess.value) : notOffered(state);
    }
    case 'action':
    case 'chance':
    case 'giveup':
      return notOffered(state);
  }
}

export const markBoard = (
  board: BoardControls,
  { position, digit }: Extract<Pointing, { type: 'mark' }>,
): Step => board.saveNotes(cycleCell(board.notes, board.rules, position, digit));
