// Turns a review's figures into a verdict. This file does not import the search, so screens can import it.
import type { ReviewStep } from './review.js';

/** From this skill up a move is good, and passes a retry. */
export const goodSkill = 90;
export const looseSkill = 70;

export type Verdict = 'opener' | 'best' | 'good' | 'loose' | 'weak' | 'wasted';

/** `isOpener` is true for a first move that is a guess, because all of those are equally good. */
export function verdictOf({ grade, split }: ReviewStep, isOpener = false): Verdict {
  if (isOpener) return 'opener';
  if (grade.skill === 100) return 'best';
  if (grade.skill >= goodSkill) return 'good';
  if (split.length === 1) return 'wasted';
  return grade.skill >= looseSkill ? 'loose' : 'weak';
}

/**
 * The index of the clue that a guess should have heeded. A guess that can't be the answer is a probe, and
 * often the best move, so it is blamed only when it was weak and the better guess could have won.
 */
export const ignoredClue = ({ contradicts, skill, better }: ReviewStep['grade']): number | undefined =>
  skill < looseSkill && !better?.isProbe ? contradicts : undefined;
