// Words the review of one move: its verdict, what was better, and why.
import { type Clue, isChanceMove, moveFor } from '../../engines/baseball.js';
import type { Sequence } from '../../engines/sequence.js';
import type { Tried } from '../../machine/analysis/study.js';
import type { Grade, ReviewStep, Split } from '../../solver/analysis/review.js';
import { goodSkill, ignoredClue, type Verdict, verdictOf } from '../../solver/analysis/verdict.js';
import type { Messages } from '../../text/index.js';
import { describeClue, joined } from '../captions.js';

const hedge = ({ exact }: Grade): string => (exact ? '' : '~');

export const skillOf = (grade: Grade): string => hedge(grade) + grade.skill;

export const describeGrade = (grade: Grade, { analysis }: Messages): string =>
  joined(analysis.skill(skillOf(grade)), analysis.luck(grade.luck));

export const verdictAt = (step: ReviewStep, clue: Clue, index: number): Verdict =>
  verdictOf(step, index === 0 && clue.kind === 'guess');

/** Puts a stored move, such as `updown:1:5`, into words. */
export function nameMove(move: string, { analysis: { chances } }: Messages): string {
  if (!isChanceMove(move)) return move;
  const [kind, position, number] = move.split(':');
  if (kind === 'sum') return chances.sum;
  return kind === 'reveal'
    ? chances.reveal(Number(position))
    : chances.updown(Number(position), Number(number));
}

export const nameClue = (clue: Clue, t: Messages): string => nameMove(moveFor(clue), t);

/** Turns the key of an answer, such as `1S0B`, into the form that screens show. */
export const nameAnswer = (answer: string): string => answer.replace(/(?<=\dS)/, ' ');

const largest = (split: Split): number => split[0]?.count ?? 0;

/** Returns how many answers are left on average. A large group is both likelier and worse. */
const usuallyLeft = (split: Split, answers: number): number =>
  split.reduce((sum, { count }) => sum + count * count, 0) / answers;

/** Returns the simplest true reason why a move fell short. It never names the better move, so a retry can show it. */
function whyWorse(step: ReviewStep, isGuess: boolean, { analysis: { why } }: Messages): string {
  const { before, grade, split, betterSplit = split } = step;
  if (before === 1) return why.onlyOne;
  if (split.length === 1) return why.sameReply(before);
  if (!isGuess && !isChanceMove(grade.better?.guess ?? '')) return why.tooEarly;
  if (largest(betterSplit) < largest(split)) return why.largest(largest(split), largest(betterSplit));
  if (betterSplit.length > split.length) return why.groups(split.length, betterSplit.length);
  if (grade.contradicts !== undefined && !grade.better?.isProbe) return why.cannotWin;
  const [yours = '', its = ''] = [split, betterSplit].map((each) => usuallyLeft(each, before).toFixed(1));
  if (Number(its) < Number(yours)) return why.average(yours, its);
  return isGuess ? why.harder : why.poorValue;
}

function contradiction(index: number | undefined, clues: Sequence<Clue>, t: Messages): string[] {
  const clue = index === undefined ? undefined : clues.at(index);
  if (!clue) return [];
  return [t.analysis[clue.kind === 'guess' ? 'contradicts' : 'contradictsChance'](describeClue(clue, t))];
}

type MoveAdvice = {
  /** The clue that the guess should have heeded, and the better move. */
  readonly lead: readonly string[];
  readonly reasons: readonly string[];
};

/** A guess that cannot be the answer is called a probe, unless that was what made it weak. */
export function adviseOn(step: ReviewStep, clue: Clue, clues: Sequence<Clue>, t: Messages): MoveAdvice {
  const { grade } = step;
  const { better, expected, contradicts, skill } = grade;
  const probe = contradicts !== undefined && skill >= goodSkill ? [t.analysis.goodProbe] : [];
  if (!better) return { lead: [], reasons: probe };
  const figure = (guesses: number): string => hedge(grade) + guesses.toFixed(2);
  return {
    lead: [
      ...contradiction(ignoredClue(grade), clues, t),
      t.analysis.better(nameMove(better.guess, t), figure(better.expected), figure(expected)),
    ],
    reasons: [
      ...probe,
      whyWorse(step, clue.kind === 'guess', t),
      ...(better.isProbe ? [t.analysis.isProbe(better.guess)] : []),
    ],
  };
}

export function judgeRetry({ guess, step }: Tried, clues: Sequence<Clue>, t: Messages): string[] {
  const { grade } = step;
  const { retry } = t.analysis;
  const skill = skillOf(grade);
  if (grade.skill >= goodSkill) {
    return [
      retry.passed(guess, skill),
      grade.better ? retry.best(grade.better.guess) : t.analysis.noneBetter,
    ];
  }
  const broken = contradiction(grade.better?.isProbe ? undefined : grade.contradicts, clues, t);
  return [retry.failed(guess, skill), ...broken.map((line) => `${line}.`), whyWorse(step, true, t)];
}
