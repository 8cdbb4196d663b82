// A proof about one digit often holds for others too, with the two digits swapped. They are then one step.
import { digitsIn, has } from './digit-set.js';
import type { Evidence } from './evidence.js';
import type { Fact } from './facts.js';
import { isOpen, type Knowledge, knows } from './knowledge.js';
import type { Finding, Proof } from './steps.js';

/** These rules ask only which digits a guess holds, and not where they stand. */
const ignoresPlaces = /^(out|all-in|digits-|others-|pair-swap|pair-cover|pair-gap)/;

function treatsAlike({ rule, clues }: Finding, { guesses }: Evidence, one: number, other: number): boolean {
  return clues.every((index) => {
    const guess = guesses.find((each) => each.index === index);
    if (!guess || has(guess.set, one) !== has(guess.set, other)) return false;
    return ignoresPlaces.test(rule) || !has(guess.set, one);
  });
}

/** Adds the facts that the same proof gives for other digits. Most rules find those by themselves. */
export function withLikeDigits(proof: Proof, knowledge: Knowledge, evidence: Evidence): Proof {
  const [proved] = proof.facts;
  if (!proved || (proof.rule !== 'suppose' && proof.rule !== 'nowhere')) return proof;
  const findings = proof.rule === 'suppose' ? [...proof.chain, proof.conflict] : [proof];
  const one = proved.digit;
  const facts = [...proof.facts];
  const given = [...proof.given];

  for (const other of digitsIn(knowledge.digits)) {
    const swap = (fact: Fact): Fact =>
      fact.digit === one ? { ...fact, digit: other } : fact.digit === other ? { ...fact, digit: one } : fact;
    if (other === one || !isOpen(knowledge, swap(proved))) continue;
    if (!findings.every((finding) => treatsAlike(finding, evidence, one, other))) continue;
    if (!proof.given.every((fact) => knows(knowledge, swap(fact)))) continue;
    facts.push(swap(proved));
    given.push(...proof.given.filter(({ digit }) => digit === one || digit === other).map(swap));
  }
  return { ...proof, facts, given };
}
