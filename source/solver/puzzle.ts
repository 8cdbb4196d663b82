// Makes puzzles by trial: draw clues until they decide, drop those that can go, and keep it if its level is right.

import { type GuessClue, score } from '../engines/baseball.js';
import type { Random, Rules } from '../engines/contract.js';
import { drawSecret } from '../engines/games.js';
import type { Puzzle, PuzzleLevel } from '../engines/puzzle.js';
import { seededRandom } from '../engines/random.js';
import { countCandidates } from './candidates.js';
import { deduce, eachStep } from './coach/deduce.js';
import { type Fact, isTrueOf } from './coach/facts.js';
import type { DeductionStep, ReasoningLevel } from './coach/steps.js';

export type SolvedPuzzle = Puzzle & { readonly steps: readonly DeductionStep[] };

const highestOf = { easy: 1, medium: 2, hard: 3 } as const satisfies Record<PuzzleLevel, ReasoningLevel>;

/** A hard puzzle should call for an idea or two, and not for patience. */
const mostSuppositions = 4;
const longestChain = 2;

const mostClues = (size: number): number => size + 2;

/**
 * The steps to the answer, unless they need more than `highestLevel` or too much supposing. An unfinished puzzle
 * is stored as its seed, so this test must not change, and it counts a supposition for each of several like digits.
 */
function solution(
  rules: Rules,
  answer: string,
  clues: readonly GuessClue[],
  highestLevel: ReasoningLevel,
): DeductionStep[] | undefined {
  const mayFollow = (fact: Fact): boolean => isTrueOf(answer, fact);
  const steps: DeductionStep[] = [];
  let suppositions = 0;
  for (const step of eachStep(rules, clues, {
    highestLevel,
    longestChain,
    mayFollow,
    keepsDigitsApart: true,
  })) {
    if (step.rule === 'suppose' && ++suppositions > mostSuppositions) return undefined;
    steps.push(step);
  }
  const placed = steps.flatMap(({ facts }) => facts).filter(({ position, holds }) => position && holds);
  return placed.length === rules.size ? steps : undefined;
}

function tryPuzzle(rules: Rules, level: PuzzleLevel, random: Random): SolvedPuzzle | undefined {
  const { size } = rules;
  const highest = highestOf[level];
  const answer = drawSecret('baseball', rules, random);
  // A hard puzzle may use any reasoning, so its clues only have to leave a single answer.
  const isEnough = (clues: readonly GuessClue[]): boolean =>
    highest === 3
      ? countCandidates(rules, clues) === 1
      : solution(rules, answer, clues, highest) !== undefined;

  const drawn: GuessClue[] = [];
  while (drawn.length < size || !isEnough(drawn)) {
    if (drawn.length === 2 * mostClues(size)) return undefined;
    const guess = drawSecret('baseball', rules, random);
    if (guess !== answer) drawn.push({ kind: 'guess', guess, reply: score(answer, guess) });
  }
  const clues = drawn.reduce((kept, clue) => {
    const others = kept.filter((each) => each !== clue);
    return isEnough(others) ? others : kept;
  }, drawn);

  const steps = clues.length <= mostClues(size) ? solution(rules, answer, clues, highest) : undefined;
  if (!steps?.some((step) => step.level === highest)) return undefined;
  return {
    rules,
    level,
    clues,
    answer,
    steps: deduce(rules, clues, { mayFollow: (fact) => isTrueOf(answer, fact) }),
  };
}

export type PuzzleOrder = {
  readonly rules: Rules;
  readonly level: PuzzleLevel;
  readonly count: number;
  readonly seed: number;
};

/** Makes puzzles with different answers. It yields its progress after every trial, so that other jobs can run. */
export function* makePuzzles({ rules, level, count, seed }: PuzzleOrder): Generator<number, SolvedPuzzle[]> {
  const random = seededRandom(seed);
  const puzzles: SolvedPuzzle[] = [];
  while (puzzles.length < count) {
    const puzzle = tryPuzzle(rules, level, random);
    if (puzzle && puzzles.every(({ answer }) => answer !== puzzle.answer)) puzzles.push(puzzle);
    yield puzzles.length / count;
  }
  return puzzles;
}
