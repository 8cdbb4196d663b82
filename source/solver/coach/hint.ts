// What to tell a player next, from the clues and their notes. It never sees the secret, so it cannot leak it.
import type { Clue } from '../../engines/baseball.js';
import type { Rules } from '../../engines/contract.js';
import { secretsLeft } from '../candidates.js';
import { split } from '../moves.js';
import { type Packed, unpack } from '../packed.js';
import { bestRated, sample } from '../rating.js';
import { variantOf } from '../variant.js';
import { chooseProofs } from './choose.js';
import { gatherEvidence } from './evidence.js';
import type { Fact } from './facts.js';
import { answerIn, everyFact, isOpen, knowNothing, knows, learn, sharedBy } from './knowledge.js';
import { checkMarks, claimsOf, type Mistake } from './marks.js';
import type { Proof } from './steps.js';
import { usefulClues } from './useful-clues.js';

/** What the coach has said since the last clue: how many hints, and whether it has suggested a guess. */
export type Pace = { readonly hints: number; readonly hasSuggested: boolean };

export type HintQuestion = {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  /** What the notes claim. */
  readonly marks: readonly Fact[];
  readonly pace: Pace;
};

/** `guess` can win. Of `remaining` answers it leaves at most `worst`. */
export type Suggestion = { readonly guess: string; readonly remaining: number; readonly worst: number };

export type Hint =
  | Mistake
  /** There are several proofs only if they are all that one clue says outright. */
  | { readonly kind: 'step'; readonly proofs: readonly Proof[] }
  /** `rest` says what else follows from the clues: more hints, nothing, or only what no rule of ours proves. */
  | (Suggestion & { readonly kind: 'guess'; readonly rest: 'hints' | 'nothing' | 'unproved' })
  | { readonly kind: 'answer'; readonly answer: string };

/** While several answers are left, a guess is suggested after this many hints. */
const mostHints = 2;
const mostGuessesRated = 3024;
const mostRepliesRated = 300_000;

/** A search for the very best guess would take longer than a hint may, so a sample of the answers is rated. */
function suggest(rules: Rules, left: readonly Packed[]): Suggestion {
  const rated = sample(left, Math.min(mostGuessesRated, Math.ceil(mostRepliesRated / left.length)));
  const { move } = bestRated(variantOf(rules), left, rated);
  const worst = Math.max(1, ...split(left, move).map(({ length }) => length));
  return { guess: unpack(move), remaining: left.length, worst };
}

export function findHint({ rules, clues, marks, pace }: HintQuestion): Hint {
  const useful = usefulClues(rules, clues);
  const left = secretsLeft(
    variantOf(rules),
    useful.map(([, clue]) => clue),
  );
  const certain = sharedBy(rules, left);
  const mayFollow = (fact: Fact): boolean => knows(certain, fact);
  const knowledge = learn(knowNothing(rules), claimsOf(rules, marks));

  function nextHint(isBrief: boolean): Hint | undefined {
    const mistake = checkMarks({ rules, clues, marks, left, mayFollow, isBrief });
    if (mistake) return mistake;
    const answer = answerIn(knowledge);
    if (answer) return { kind: 'answer', answer };
    const proofs = chooseProofs(knowledge, gatherEvidence(useful), { isBrief, mayFollow });
    return proofs.length > 0 ? { kind: 'step', proofs } : undefined;
  }

  const isBrief = left.length > 1 && !pace.hasSuggested;
  const hint = isBrief && pace.hints >= mostHints ? undefined : nextHint(isBrief);
  if (hint) return hint;
  const isUnproved = everyFact(knowledge).some((fact) => isOpen(knowledge, fact) && mayFollow(fact));
  const rest = isBrief && nextHint(false) ? 'hints' : isUnproved ? 'unproved' : 'nothing';
  return { kind: 'guess', ...suggest(rules, left), rest };
}
