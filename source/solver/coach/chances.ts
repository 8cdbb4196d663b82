// Level 1, for the answers of chances.
import { countDigits, type DigitSet, digitsIn, everySet, sumOf } from './digit-set.js';
import type { ChanceEvidence } from './evidence.js';
import { isIn, isOut } from './facts.js';
import { isOpen, type Knowledge } from './knowledge.js';
import { saidOutright } from './outright.js';
import type { Finding } from './steps.js';

/** More ways to make a sum than this are too many to check by eye. */
const mostWays = 5;

const keyOf = (size: number, sum: number): number => 10 * sum + size;
const setsBySum = new Map<number, DigitSet[]>();
for (const set of everySet()) {
  const key = keyOf(countDigits(set), sumOf(set));
  setsBySum.set(key, [...(setsBySum.get(key) ?? []), set]);
}

function bySum(knowledge: Knowledge, sum: number, index: number, breaches: boolean): Finding | undefined {
  const { size, digits, present, absent } = knowledge;
  // Too many digits is a breach of its own, and a plainer one.
  if (countDigits(present) > size) return undefined;
  const open = digits & ~present & ~absent;
  const ever = (setsBySum.get(keyOf(size, sum)) ?? []).filter((set) => !(set & ~digits) && !(present & ~set));
  const ways = ever.map((set) => set & ~present).filter((set) => !(set & absent));
  if (breaches !== (ways.length === 0) || ways.length > mostWays) return undefined;

  const inEvery = ways.reduce((common, way) => common & way, open);
  const inNone = ways.reduce((unused, way) => unused & ~way, open);
  const facts = breaches ? [] : [...digitsIn(inEvery).map(isIn), ...digitsIn(inNone).map(isOut)];
  if (!breaches && facts.length === 0) return undefined;
  // Only a digit that would have opened another way needs to be known as out.
  const missed = ever.reduce((all, set) => (set & all ? all : all | (set & absent)), 0);
  return {
    rule: breaches ? 'no-sum' : 'sum',
    clues: [index],
    given: [...digitsIn(present).map(isIn), ...digitsIn(missed).map(isOut)],
    facts,
    open: digitsIn(open),
    ways: ways.map(digitsIn).sort(),
  };
}

/** Either the facts or the breaches. Only a sum can be broken: the others are in the notes before any supposing. */
export function byChances(
  knowledge: Knowledge,
  chances: readonly ChanceEvidence[],
  breaches: boolean,
): Finding[] {
  return chances.flatMap((chance): Finding | Finding[] => {
    if (chance.kind === 'sum') return bySum(knowledge, chance.sum, chance.index, breaches) ?? [];
    const facts = breaches
      ? []
      : saidOutright(chance, digitsIn(knowledge.digits)).filter((fact) => isOpen(knowledge, fact));
    return facts.length > 0 ? { rule: chance.kind, clues: [chance.index], given: [], facts } : [];
  });
}
