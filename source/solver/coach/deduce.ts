// Deduces as a person would: always by the simplest step there is, and never from a list of candidates.
import type { Clue } from '../../engines/baseball.js';
import { directFindings } from './direct.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { type Fact, implies } from './facts.js';
import { answerIn, everyFact, type Knowledge, knowNothing, knows, learn, type Shape } from './knowledge.js';
import { byPairs } from './pairs.js';
import type { DeductionStep, Finding, ReasoningLevel, Supposition } from './steps.js';
import { bySupposing } from './suppose.js';
import { tellingClues } from './telling.js';

export type DeductionLimits = {
  /** Where to start from. They must be true of every secret that fits the clues. */
  readonly known?: readonly Fact[];
  readonly highestLevel?: ReasoningLevel;
  /** How many findings a supposition may take to fail. */
  readonly longestChain?: 1 | 2;
  /** Saves time, and changes no step: a caller that knows a fact to be unprovable spares the search for a proof. */
  readonly mayFollow?: (fact: Fact) => boolean;
};

/** Within a level, from the easiest to see. */
const easiestFirst: readonly Finding['rule'][] = [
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

/** Pairs are in no order of rules: the fewer facts one takes from the notes, the easier it is. */
const easiest = (findings: Finding[]): Finding | undefined =>
  findings.sort(
    (one, other) =>
      easiestFirst.indexOf(one.rule) - easiestFirst.indexOf(other.rule) ||
      one.given.length - other.given.length,
  )[0];

function simplest(
  knowledge: Knowledge,
  evidence: Evidence,
  { highestLevel = 3, longestChain, mayFollow }: DeductionLimits,
): ((Finding | Supposition) & { level: ReasoningLevel }) | undefined {
  const direct = easiest(directFindings(knowledge, evidence));
  if (direct) return { ...direct, level: 1 };
  const paired = highestLevel >= 2 && easiest(byPairs(knowledge, evidence.guesses));
  if (paired) return { ...paired, level: 2 };
  const supposed = highestLevel >= 3 && bySupposing(knowledge, evidence, longestChain ?? Infinity, mayFollow);
  return supposed ? { ...supposed, level: 3 } : undefined;
}

/** The steps one at a time, for a caller that may not need them all. Some secret must fit the clues. */
export function* eachStep(
  shape: Shape,
  clues: readonly Clue[],
  limits: DeductionLimits = {},
): Generator<DeductionStep> {
  const evidence = gatherEvidence(tellingClues(shape, clues));
  let knowledge = learn(knowNothing(shape), limits.known ?? []);
  let unknown = everyFact(knowledge).filter((fact) => !knows(knowledge, fact));
  for (let step = simplest(knowledge, evidence, limits); step; step = simplest(knowledge, evidence, limits)) {
    const { facts } = step;
    knowledge = learn(knowledge, facts);
    const learned = unknown.filter((fact) => knows(knowledge, fact));
    unknown = unknown.filter((fact) => !knows(knowledge, fact));
    // A digit that is out says all there is to say of its cells.
    const isSaid = (fact: Fact): boolean =>
      facts.some((said) => implies(said, fact) && (!said.position || implies(fact, said)));
    yield { ...step, size: shape.size, implied: learned.filter((fact) => !isSaid(fact)) };
    if (answerIn(knowledge)) return;
  }
}

export const deduce = (
  shape: Shape,
  clues: readonly Clue[],
  limits: DeductionLimits = {},
): DeductionStep[] => [...eachStep(shape, clues, limits)];
