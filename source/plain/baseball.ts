// A baseball board's question, under what the coach says and the notes when they matter.
import { allDigits } from '../engines/baseball.js';
import { markAt } from '../machine/baseball/notes.js';
import type { SeenBoard } from '../machine/seen.js';
import type { Messages } from '../text/index.js';
import type { BoardView } from '../views/baseball/board.js';
import { boardQuestion } from '../views/baseball/questions.js';
import { joined } from '../views/captions.js';
import type { KeyView } from '../views/keys.js';
import { ask } from './questions.js';

function notesLines({ notes, size }: SeenBoard, t: Messages): string[] {
  const digits = [...allDigits].map(Number);
  const row = (position: number): string =>
    `  ${position}  ${digits.map((digit) => markAt(notes, position, digit)).join(' ')}`;
  return [t.baseball.notes, `     ${digits.join(' ')}`, ...digits.slice(0, size).map(row)];
}

export function askBoard(board: BoardView, keys: readonly KeyView[], t: Messages, prompt?: string): string[] {
  const { seen, asking, remaining, advice, hasMarked } = board;
  const said = advice ? [advice] : [];
  if (asking.for === 'notes') return [...said, ...notesLines(seen, t), t.coach.noting];
  if (asking.for !== 'guess') return ask(boardQuestion(seen, asking, t), keys);
  const count = remaining !== undefined && t.baseball.remaining(remaining);
  const question = joined(prompt ?? boardQuestion(seen, asking, t), count);
  return [...said, ...(hasMarked ? notesLines(seen, t) : []), ...ask(question, keys)];
}
