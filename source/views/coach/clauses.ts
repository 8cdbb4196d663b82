import type { Fact } from '../../solver/coach/facts.js';
import type { Clause } from '../../text/coach/facts.js';

function gather(facts: readonly Fact[], keyOf: (fact: Fact) => string): Clause[] {
  const clauses = new Map<string, Clause>();
  for (const fact of facts) {
    const { digits = [], positions = [] } = clauses.get(keyOf(fact)) ?? {};
    clauses.set(keyOf(fact), {
      digits: [...new Set([...digits, fact.digit])],
      positions: [...new Set(fact.position ? [...positions, fact.position] : positions)],
      holds: fact.holds,
    });
  }
  return [...clauses.values()];
}

/** Groups facts so that they take few words: "1 and 3 are out", "2 is not first or third". */
export function clausesOf(facts: readonly Fact[]): Clause[] {
  const cells = facts.filter(({ position }) => position);
  const byDigit = gather(cells, ({ digit, holds }) => `${digit} ${holds}`);
  const byPosition = gather(cells, ({ position, holds }) => `${position} ${holds}`);
  return [
    ...gather(
      facts.filter(({ position }) => !position),
      ({ holds }) => `${holds}`,
    ),
    ...(byPosition.length < byDigit.length ? byPosition : byDigit),
  ];
}
