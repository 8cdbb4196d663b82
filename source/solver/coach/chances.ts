// Level 1 reasoning from the answers of Sum, Reveal and Up & Down.
import { countDigits, type DigitSet, digitsIn, everySet, sumOf } from './digit-set.js';
import type { ChanceEvidence } from './evidence.js';
import { isIn, isOut } from './facts.js';
import { isOpen, type Knowledge } from './knowledge.js';
import { saidOutright } from './outright.js';
import type { Finding } from './steps.js';

/** A Sum is not used while there are more ways to make it than a player can check by eye. */
const mostWays = 5;

const keyOf = (size: number, sum: number): number => 10 * sum + size;
const setsBySum = new Map<number, DigitSet[]>();
for (const set of everySet) {
  const key = keyOf(countDigits(set), sumOf(set));
  setsBySum.set(key, [...(setsBySum.get(key) ?? []), set]);
}

function bySum(knowledge: Knowledge, sum: number, index: number, conflicts: boolean): Finding | undefined {
  const { size, digits, present, absent } = knowledge;
  // Counting already reports too many digits, and in plainer words.
  if (countDigits(present) > size) return undefined;
  const open = digits & ~present & ~absent;
  const sets = (setsBySum.get(keyOf(size, sum)) ?? []).filter((set) => !(set & ~digits) && !(present & ~set));
  const ways = sets.map((set) => set & ~present).filter((set) => !(set & absent));
  if (conflicts !== (ways.length === 0) || ways.length > mostWays) return undefined;

  const inEvery = ways.reduce((common, way) => common & way, open);
  const inNone = ways.reduce((unused, way) => unused & ~way, open);
  const facts = conflicts ? [] : [...digitsIn(inEvery).map(isIn), ...digitsIn(inNone).map(isOut)];
  if (!conflicts && facts.length === 0) return undefined;
  // The step cites a ruled-out digit only if that digit would have given another way to make the sum.
  const missed = sets.reduce((all, set) => (set & all ? all : all | (set & absent)), 0);
  return {
    rule: conflicts ? 'no-sum' : 'sum',
    clues: [index],
    given: [...digitsIn(present).map(isIn), ...digitsIn(missed).map(isOut)],
    facts,
    open: digitsIn(open),
    ways: ways.map(digitsIn).sort(),
  };
}

/** Of the chances, only a Sum can be contradicted: the other answers are known before anything is supposed. */
export function byChances(
  knowledge: Knowledge,
  chances: readonly ChanceEvidence[],
  conflicts: boolean,
): Finding[] {
  return chances.flatMap((chance): Finding | Finding[] => {
    if (chance.kind === 'sum') return bySum(knowledge, chance.sum, chance.index, conflicts) ?? [];
    const facts = conflicts
      ? []
      : saidOutright(chance, digitsIn(knowledge.digits)).filter((fact) => isOpen(knowledge, fact));
    return facts.length > 0 ? { rule: chance.kind, clues: [chance.index], given: [], facts } : [];
  });
}
