// Deduces as a person would: always by the simplest step there is, and never from a list of candidates.

import type { Clue } from '../../engines/baseball.js';
import type { Rules } from '../../engines/contract.js';
import { withLikeDigits } from './alike.js';
import { directFindings } from './direct.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { type Fact, implies } from './facts.js';
import { answerIn, everyFact, type Knowledge, knowNothing, knows, learn } from './knowledge.js';
import { byPairs } from './pairs.js';
import type { DeductionStep, Finding, Proof, ReasoningLevel } from './steps.js';
import { bySupposing } from './suppose.js';
import { usefulClues } from './useful-clues.js';

export type DeductionLimits = {
  /** The facts to start from, which must be true of every secret that fits the clues. */
  readonly known?: readonly Fact[];
  readonly highestLevel?: ReasoningLevel;
  /** The most findings that a supposition may take to reach its contradiction. */
  readonly longestChain?: 1 | 2;
  /** No proof is sought for a fact that this rejects. It saves time, and changes no step. */
  readonly mayFollow?: (fact: Fact) => boolean;
  /** Digits that the clues treat alike each get a step of their own. */
  readonly keepsDigitsApart?: boolean;
};

/** The rules of level 1, from the easiest to see to the hardest. */
const ruleOrder: readonly Finding['rule'][] = [
  'out',
  'reveal',
  'updown',
  'all-in',
  'no-strikes',
  'last-digit',
  'last-place',
  'secret-found',
  'nowhere',
  'secret-needed',
  'digits-needed',
  'digits-found',
  'strikes-found',
  'strikes-needed',
  'no-balls',
  'sum',
  'others-needed',
  'others-found',
  'balls-found',
  'balls-needed',
];

/** Among findings of one rule, and among pairs, the easiest is the one that needs the fewest known facts. */
export const easiestFirst = (findings: Finding[]): Finding[] =>
  findings.sort(
    (one, other) =>
      ruleOrder.indexOf(one.rule) - ruleOrder.indexOf(other.rule) || one.given.length - other.given.length,
  );

function simplest(
  knowledge: Knowledge,
  evidence: Evidence,
  { highestLevel = 3, longestChain, mayFollow }: DeductionLimits,
): (Proof & { level: ReasoningLevel }) | undefined {
  const direct = easiestFirst(directFindings(knowledge, evidence))[0];
  if (direct) return { ...direct, level: 1 };
  const paired = highestLevel >= 2 && easiestFirst(byPairs(knowledge, evidence.guesses))[0];
  if (paired) return { ...paired, level: 2 };
  const supposed = highestLevel >= 3 && bySupposing(knowledge, evidence, longestChain ?? Infinity, mayFollow);
  return supposed ? { ...supposed, level: 3 } : undefined;
}

/** Yields the steps one at a time, so that a caller can stop early. Some secret must fit the clues. */
export function* eachStep(
  rules: Rules,
  clues: readonly Clue[],
  limits: DeductionLimits = {},
): Generator<DeductionStep> {
  const evidence = gatherEvidence(usefulClues(rules, clues));
  let knowledge = learn(knowNothing(rules), limits.known ?? []);
  let unknown = everyFact(knowledge).filter((fact) => !knows(knowledge, fact));
  for (let next = simplest(knowledge, evidence, limits); next; next = simplest(knowledge, evidence, limits)) {
    const step = limits.keepsDigitsApart ? next : withLikeDigits(next, knowledge, evidence);
    const { facts } = step;
    knowledge = learn(knowledge, facts);
    const learned = unknown.filter((fact) => knows(knowledge, fact));
    unknown = unknown.filter((fact) => !knows(knowledge, fact));
    // When a digit is not in the secret, its cells are not listed as well.
    const isSaid = (fact: Fact): boolean =>
      facts.some((said) => implies(said, fact) && (!said.position || implies(fact, said)));
    yield { ...step, level: next.level, size: rules.size, implied: learned.filter((fact) => !isSaid(fact)) };
    if (answerIn(knowledge)) return;
  }
}

export const deduce = (
  rules: Rules,
  clues: readonly Clue[],
  limits: DeductionLimits = {},
): DeductionStep[] => [...eachStep(rules, clues, limits)];
