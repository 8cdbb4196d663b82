// Baseball as lines: what has happened on a board, and its question.

import { allowedDigits, type Clue } from '../engines/baseball.js';
import { markAt } from '../machine/baseball/notes.js';
import type { SeenBoard } from '../machine/seen.js';
import { positionsOf } from '../solver/coach/facts.js';
import type { Messages } from '../text/index.js';
import type { BoardView } from '../views/baseball/board.js';
import { boardQuestion } from '../views/baseball/questions.js';
import {
  describeClue,
  describeEnd,
  describeReply,
  describeScore,
  joined,
  numberClues,
  rivalName,
} from '../views/captions.js';
import type { KeyView } from '../views/keys.js';
import { ask } from './questions.js';

function notesLines({ notes, rules }: SeenBoard, t: Messages): string[] {
  const digits = [...allowedDigits(rules)].map(Number);
  const row = (position: number): string =>
    `  ${position}  ${digits.map((digit) => markAt(notes, rules, position, digit)).join(' ')}`;
  return [t.baseball.notes, `     ${digits.join(' ')}`, ...positionsOf(rules.size).map(row)];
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

function tellClue(clue: Clue, attempt: number, t: Messages): string[] {
  switch (clue.kind) {
    case 'guess':
      return [`#${attempt} ${describeClue(clue, t)}`, describeReply(clue.reply, clue.guess.length, t)];
    case 'updown':
      return [t.baseball.compared(clue.position, clue.number), clue.answer];
    default:
      return [describeClue(clue, t)];
  }
}

export function* tellBoard(seen: SeenBoard, told: SeenBoard | undefined, t: Messages): Iterable<string> {
  const { rival } = seen;
  if (rival && !told) yield t.baseball.yours(rival.seeks);
  for (const { clue, attempt } of numberClues(seen, told?.clues.length)) {
    const answer = rival?.clues.at(attempt - 1);
    yield* tellClue(clue, attempt, t);
    if (answer) yield `${rivalName(seen, t)} #${attempt} ${describeClue(answer, t)}`;
  }
}

export function reportBoardEnd(seen: SeenBoard, t: Messages): string[] {
  // The winning guess has had its "correct" already.
  const end = seen.rival || seen.outcome !== 'won' ? [describeEnd(seen, t)] : [];
  return [...end, joined(t.baseball.secretWas(`${seen.secret}`), describeScore(seen, t))];
}
