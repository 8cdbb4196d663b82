// What to tell a player next, from the clues and their notes. It never sees the secret, so it cannot leak it.

import { type Clue, score } from '../../engines/baseball.js';
import type { Rules } from '../../engines/contract.js';
import { candidates } from '../candidates.js';
import { pack, unpack } from '../packed.js';
import { bestRated, sample } from '../rating.js';
import { variantOf } from '../variant.js';
import { type DeductionLimits, eachStep } from './deduce.js';
import { digitsIn } from './digit-set.js';
import { type Fact, implies, isNotAt, isOut, isTrueOf, opposite, positionsOf } from './facts.js';
import { answerIn, type Knowledge, knowNothing, knows, learn } from './knowledge.js';
import type { DeductionStep } from './steps.js';
import { supportFor } from './support.js';
import { usefulClues } from './useful-clues.js';

export type HintQuestion = {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** The marked cells of the notes. */
  readonly marks: readonly Fact[];
};

export type Hint =
  /** The clues contradict a mark. `steps` is the proof, or is empty if the proof is long. */
  | {
      readonly kind: 'wrong';
      readonly claim: Fact;
      readonly erase: readonly Fact[];
      readonly steps: readonly DeductionStep[];
    }
  /** The clues do not prove a mark yet: `example` fits every clue, and contradicts the mark. */
  | {
      readonly kind: 'early';
      readonly claim: Fact;
      readonly erase: readonly Fact[];
      readonly example: string;
    }
  /** The last step gives the cells to mark. Earlier steps prove digits to be in, which notes cannot show. */
  | { readonly kind: 'step'; readonly steps: readonly DeductionStep[]; readonly cells: readonly Fact[] }
  /** Of `remaining` answers, `guess` leaves at most `worst`. */
  | {
      readonly kind: 'guess';
      readonly guess: string;
      readonly remaining: number;
      readonly worst: number;
      readonly mayWin: boolean;
    }
  | { readonly kind: 'answer'; readonly answer: string };

const mostStepsAgainstMark = 3;
const mostGuessesRated = 3024;
const mostRepliesRated = 300_000;

const trueOfAll =
  (secrets: readonly string[]) =>
  (fact: Fact): boolean =>
    secrets.every((secret) => isTrueOf(secret, fact));

/** Turns marks into claims. A digit that is crossed out in every place becomes one claim: it is not in. */
function claimsOf(rules: Rules, marks: readonly Fact[]): Fact[] {
  const isCrossed = (cell: Fact): boolean => marks.some((mark) => !mark.holds && implies(mark, cell));
  const out = digitsIn(knowNothing(rules).digits).filter((digit) =>
    cellsOf(rules.size, [isOut(digit)]).every(isCrossed),
  );
  return [...out.map(isOut), ...marks.filter(({ digit }) => !out.includes(digit))];
}

/** Turns facts into the cells to mark. No cell shows that a digit is in the secret. */
const cellsOf = (size: number, facts: readonly Fact[]): Fact[] =>
  facts.flatMap((fact) => {
    if (fact.position) return [fact];
    return fact.holds ? [] : positionsOf(size).map((position) => isNotAt(fact.digit, position));
  });

/** Returns the first step that `isGoal` accepts, after the earlier steps that it depends on. */
function stepsUntil(
  { rules, clues }: HintQuestion,
  limits: DeductionLimits,
  isGoal: (step: DeductionStep, knowledge: Knowledge) => boolean,
): DeductionStep[] {
  const start = learn(knowNothing(rules), limits.known ?? []);
  const earlier: DeductionStep[] = [];
  let knowledge = start;
  for (const step of eachStep(rules, clues, limits)) {
    knowledge = learn(knowledge, step.facts);
    if (isGoal(step, knowledge)) return [...supportFor(step.given, start, earlier).parts, step];
    earlier.push(step);
  }
  return [];
}

function checkMarks(question: HintQuestion, left: readonly string[]): Hint | undefined {
  const { rules, marks } = question;
  const { size } = rules;
  const against = (fact: Fact): string | undefined => left.find((secret) => !isTrueOf(secret, fact));
  const claims = claimsOf(rules, marks);
  const unsure = claims.filter(against);
  const wrong = unsure.find((claim) => !against(opposite(claim)));
  const claim = wrong ?? unsure[0];
  const example = claim && against(claim);
  if (!claim || !example) return undefined;

  const erase = cellsOf(size, [claim]).filter(against);
  if (!wrong) return { kind: 'early', claim, erase, example };
  const known = claimsOf(
    rules,
    marks.filter((mark) => !against(mark)),
  );
  const isRefuted = (knowledge: Knowledge): boolean => knows(knowledge, opposite(claim));
  const steps = stepsUntil(question, { known, longestChain: 1, mayFollow: trueOfAll(left) }, (_, knowledge) =>
    isRefuted(knowledge),
  );
  return { kind: 'wrong', claim, erase, steps: steps.length <= mostStepsAgainstMark ? steps : [] };
}

/** A search for the very best guess would take longer than a hint may, so a sample of guesses is rated. */
function goodGuess(rules: Rules, left: readonly string[]): string {
  const variant = variantOf(rules);
  const secrets = left.map(pack);
  const each = Math.min(mostGuessesRated, Math.ceil(mostRepliesRated / secrets.length));
  return unpack(
    bestRated(variant, secrets, [...sample(secrets, each), ...sample(variant.secrets, each)]).move,
  );
}

function suggest(rules: Rules, left: readonly string[]): Hint {
  const guess = goodGuess(rules, left);
  const groups = new Map<number, number>();
  for (const secret of left) {
    const { strikes, balls } = score(secret, guess);
    const reply = 10 * strikes + balls;
    groups.set(reply, (groups.get(reply) ?? 0) + 1);
  }
  return {
    kind: 'guess',
    guess,
    remaining: left.length,
    worst: Math.max(...groups.values()),
    mayWin: left.includes(guess),
  };
}

export function findHint(question: HintQuestion): Hint {
  const { rules, marks } = question;
  const { size } = rules;
  const clues = usefulClues(rules, question.clues).map(([, clue]) => clue);
  const left = candidates(rules, clues);
  const mistake = checkMarks(question, left);
  if (mistake) return mistake;

  const known = claimsOf(rules, marks);
  const answer = answerIn(learn(knowNothing(rules), known));
  if (answer) return { kind: 'answer', answer };
  const steps = stepsUntil(
    question,
    { known, mayFollow: trueOfAll(left) },
    ({ facts }) => cellsOf(size, facts).length > 0,
  );
  const last = steps.at(-1);
  return last
    ? { kind: 'step', steps, cells: cellsOf(size, [...last.facts, ...last.implied]) }
    : suggest(rules, left);
}
