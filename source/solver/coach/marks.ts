// Checks a player's notes against the clues.
import type { Clue } from '../../engines/baseball.js';
import type { Rules } from '../../engines/contract.js';
import { type Packed, unpack } from '../packed.js';
import { eachStep } from './deduce.js';
import { digitsIn } from './digit-set.js';
import { type Fact, isNotAt, isOut, isTrueOf, opposite, positionsOf } from './facts.js';
import { knowNothing, knows, learn } from './knowledge.js';
import type { Proof } from './steps.js';
import { supportFor } from './support.js';

/** The clues contradict a mark. `proofs` show it, or are empty if that takes long. */
type WrongMark = { readonly kind: 'wrong'; readonly proofs: readonly Proof[] };

/** The clues do not prove a mark yet: `example` fits every clue, and contradicts the mark. */
type EarlyMark = { readonly kind: 'early'; readonly example: string };

export type Mistake = { readonly claim: Fact; readonly erase: readonly Fact[] } & (WrongMark | EarlyMark);

type Position = {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  readonly marks: readonly Fact[];
  /** The secrets that fit the clues. `mayFollow` says whether a fact is true of them all. */
  readonly left: readonly Packed[];
  readonly mayFollow: (fact: Fact) => boolean;
  /** A brief proof has no supposition in it. */
  readonly isBrief: boolean;
};

const mostSteps = 3;

/** The marks that show a fact. A digit that is not in the secret is crossed out in every place. */
const marksFor = ({ size }: Rules, fact: Fact): Fact[] =>
  fact.position || fact.holds ? [fact] : positionsOf(size).map((position) => isNotAt(fact.digit, position));

/** Turns marks into claims. A digit that is crossed out in every place becomes one claim: it is not in. */
export function claimsOf(rules: Rules, marks: readonly Fact[]): Fact[] {
  const crossed = (digit: number): number =>
    marks.filter((mark) => mark.digit === digit && !mark.holds).length;
  const out = digitsIn(knowNothing(rules).digits).filter((digit) => crossed(digit) === rules.size);
  return [...out.map(isOut), ...marks.filter(({ digit, holds }) => holds || !out.includes(digit))];
}

/** The steps from the true marks to `goal`, if they are few and short. Each is told whole, so it is told once. */
function prove(goal: Fact, { rules, clues, marks, mayFollow, isBrief }: Position): Proof[] {
  const known = claimsOf(rules, marks.filter(mayFollow));
  const start = learn(knowNothing(rules), known);
  const earlier: (Proof & { readonly whole: Proof })[] = [];
  let knowledge = start;
  for (const step of eachStep(rules, clues, {
    known,
    mayFollow,
    highestLevel: isBrief ? 2 : 3,
    longestChain: 1,
  })) {
    knowledge = learn(knowledge, step.facts);
    if (knows(knowledge, goal)) {
      const proofs = [...supportFor(step.given, start, earlier).parts.map(({ whole }) => whole), step];
      const most = proofs.some(({ rule }) => rule === 'suppose') ? 1 : mostSteps;
      return proofs.length <= most ? proofs : [];
    }
    earlier.push({ ...step, whole: step });
  }
  return [];
}

/** The first mark that the clues contradict, else the first that they do not prove. */
export function checkMarks(position: Position): Mistake | undefined {
  const { rules, marks, left, mayFollow } = position;
  const unsure = claimsOf(rules, marks).filter((claim) => !mayFollow(claim));
  const wrong = unsure.find((claim) => mayFollow(opposite(claim)));
  const claim = wrong ?? unsure[0];
  if (!claim) return undefined;
  const erase = marksFor(rules, claim).filter((mark) => !mayFollow(mark));
  if (wrong) return { kind: 'wrong', claim, erase, proofs: prove(opposite(claim), position) };
  const example = left.find((secret) => !isTrueOf(unpack(secret), claim));
  return example === undefined ? undefined : { kind: 'early', claim, erase, example: unpack(example) };
}
