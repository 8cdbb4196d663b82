import { type Fact, implies } from './facts.js';
import { type Knowledge, knows } from './knowledge.js';

type Reasoning = { readonly given: readonly Fact[]; readonly facts: readonly Fact[] };

/**
 * Trims a line of reasoning that began at `start` to what `goals` depend on. Returns the parts that are needed,
 * each with only its needed facts, and the facts that are taken from `start`.
 */
export function supportFor<Part extends Reasoning>(
  goals: readonly Fact[],
  start: Knowledge,
  parts: readonly Part[],
): { parts: Part[]; given: Fact[] } {
  const used = new Map<Part, Fact[]>();
  const given: Fact[] = [];

  function trace(goal: Fact): void {
    const gives = (fact: Fact): boolean => implies(fact, goal);
    const part = knows(start, goal) ? undefined : parts.find(({ facts }) => facts.some(gives));
    if (!part) {
      given.push(goal);
      return;
    }
    if (!used.has(part)) part.given.forEach(trace);
    used.set(part, [...(used.get(part) ?? []), ...part.facts.filter(gives).slice(0, 1)]);
  }

  goals.forEach(trace);
  const kept = parts.filter((part) => used.has(part));
  return {
    parts: kept.map((part) => ({
      ...part,
      facts: part.facts.filter((fact) => used.get(part)?.includes(fact)),
    })),
    given,
  };
}
