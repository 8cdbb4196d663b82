import type { Clue } from '../engines/baseball.js';
import { fits, narrow } from './candidates.js';
import { allCodes, type Code, encode, split } from './codes.js';
import { graderFor, type Merit } from './grade.js';
import { withinReach } from './search.js';

export type Grade = Merit & {
  /** The percentage of possible secrets whose reply would have left more to do, counting ties as half. */
  luck: number;
  /** The index of the first earlier clue that rules this guess out as the answer. */
  contradicts?: number;
};

/** How many secrets were possible before and after a clue. Only guesses are graded. */
export type ReviewStep = { before: number; after: number; grade?: Grade };

/** The search work for a whole review. Positions share it equally, so a long game takes no longer. */
const reviewWork = 150_000_000;
const fewestShares = 3;

/** `left` is how many secrets the reply left to find: none after a win, the luckiest reply of all. */
function luckOf(secrets: readonly Code[], guess: Code, left: number): number {
  let worse = left === 0 ? 0.5 : 0;
  for (const { length } of split(secrets, guess)) {
    if (length >= left) worse += length === left ? length / 2 : length;
  }
  return Math.round((100 * worse) / secrets.length);
}

type Move = { readonly clue: Clue; readonly before: readonly Code[]; readonly after: readonly Code[] };

/** A clue that rules nothing out leaves the very same list, so that a position is known by identity. */
function movesOf(size: number, clues: readonly Clue[]): Move[] {
  let after = allCodes(size);
  return clues.map((clue) => {
    const before = after;
    const left = narrow(before, clue);
    if (left.length < before.length) after = left;
    return { clue, before, after };
  });
}

/** One step for each clue of a game. The same clues always get the same review. */
export function review(
  size: number,
  clues: readonly Clue[],
  onProgress?: (done: number, total: number) => void,
): ReviewStep[] {
  const moves = movesOf(size, clues);
  const searched = moves
    .map(({ before }) => before)
    .filter(({ length }) => length > 2 && withinReach(size, length));
  const work = reviewWork / Math.max(fewestShares, new Set(searched).size);
  const graders = new Map<readonly Code[], (guess: Code) => Merit>();

  function gradeOf({ clue, before, after }: Move, index: number): Grade | undefined {
    if (clue.kind !== 'guess' || after.length === 0) return undefined;
    const grader = graders.get(before) ?? graderFor(size, before, work);
    graders.set(before, grader);
    const guess = encode(clue.guess);
    const luck = luckOf(before, guess, clue.reply.strikes === size ? 0 : after.length);
    const contradicts = clues.slice(0, index).findIndex((earlier) => !fits(clue.guess, earlier));
    return { ...grader(guess), luck, ...(contradicts >= 0 && { contradicts }) };
  }

  return moves.map((move, index) => {
    const grade = gradeOf(move, index);
    onProgress?.(index + 1, moves.length);
    return { before: move.before.length, after: move.after.length, ...(grade && { grade }) };
  });
}
