// Puts the solver's figures into words.
import type { Clue } from '../engines/baseball.js';
import type { Outcome } from '../engines/contract.js';
import type { Sequence } from '../engines/sequence.js';
import type { SeenBridge } from '../machine/seen.js';
import type { Analysis } from '../machine/state.js';
import { type Fall, reviewCrossing } from '../solver/crossing.js';
import type { Grade, ReviewStep } from '../solver/review.js';
import type { Messages } from '../text/index.js';
import { describeClue, joined } from './captions.js';

const goodSkill = 85;
const goodLuck = 65;
const badLuck = 40;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

const hedge = ({ exact }: Grade): string => (exact ? '' : '~');

export const describeGrade = (grade: Grade, { analysis }: Messages): string =>
  joined(analysis.skill(hedge(grade) + grade.skill), analysis.luck(grade.luck));

/** The earlier clue that a guess went against, and a better guess, where there is one. */
export function describeAdvice(grade: Grade, clues: Sequence<Clue>, t: Messages): string[] {
  const figure = (expected: number): string => hedge(grade) + expected.toFixed(2);
  const { better, expected, contradicts } = grade;
  const clue = contradicts === undefined ? undefined : clues.at(contradicts);
  return [
    ...(clue ? [t.analysis.contradicts(describeClue(clue, t))] : []),
    ...(better ? [t.analysis.better(better.guess, figure(better.expected), figure(expected))] : []),
  ];
}

function verdictOn(steps: readonly ReviewStep[], hasWon: boolean): keyof Messages['analysis']['verdicts'] {
  const grades = steps.flatMap(({ grade }) => grade ?? []);
  if (grades.length === 0) return 'none';
  const luck = mean(grades.map((grade) => grade.luck));
  const wasLucky = hasWon && luck >= goodLuck;
  // All first guesses are equally good, so only the later ones say anything of the player.
  const chosen = steps.slice(1).flatMap(({ grade }) => grade ?? []);
  if (chosen.length === 0) return wasLucky ? 'lucky' : 'none';
  if (chosen.every(({ better }) => !better)) return 'flawless';
  if (mean(chosen.map(({ skill }) => skill)) >= goodSkill) return luck <= badLuck ? 'unlucky' : 'sound';
  // A guess that cannot be the answer may be the best there is. It is careless only if it was also weak.
  if (chosen.some(({ contradicts, skill }) => contradicts !== undefined && skill < goodSkill))
    return 'careless';
  return wasLucky ? 'lucky' : 'loose';
}

export const concludeOn = (
  { steps, ace }: Analysis,
  outcome: Outcome | undefined,
  { analysis }: Messages,
): string[] => [
  ...(steps.some(({ grade }) => grade && !grade.exact) ? [analysis.estimate] : []),
  analysis.verdicts[verdictOn(steps, outcome === 'won')],
  analysis.ace(ace),
];

export const describeFall = ({ attempt, step, slip }: Fall, { analysis }: Messages): string =>
  joined(analysis.fall(attempt, step), slip ? analysis.slip : analysis.unlucky);

export function coachCrossing(
  { turns, outcome }: SeenBridge,
  { analysis }: Messages,
): { falls: Fall[]; conclusion: string[] } {
  const { falls, unlucky, slips, luck } = reviewCrossing(turns.slice());
  const faultless = outcome === 'won' ? analysis.perfect : analysis.noSlips;
  const verdict = slips > 0 ? analysis.slipped : faultless;
  return { falls, conclusion: [analysis.falls(unlucky, slips), analysis.luckier(luck), verdict] };
}
