// Level 2 reasoning. Two replies show that one group has `lead` more right digits than another. If that is
// possible only with the most from the first group and the fewest from the second, both groups are settled.
import { placesOf } from './counts.js';
import { countDigits, type DigitSet, digitsIn, setOf } from './digit-set.js';
import { type Guess, positionIn } from './evidence.js';
import { type Fact, implies, isAt, isIn, opposite } from './facts.js';
import type { Knowledge } from './knowledge.js';
import type { Finding, PairRule } from './steps.js';

type Group = {
  readonly members: DigitSet;
  readonly yes: DigitSet;
  readonly no: DigitSet;
  /** The fact that makes a member count. */
  readonly counts: (digit: number) => Fact;
};

function settle(rule: PairRule, pair: readonly Guess[], more: Group, fewer: Group, lead: number): Finding[] {
  if (countDigits(more.members & ~more.no) - countDigits(fewer.members & fewer.yes) !== lead) return [];
  const factsFor = (group: Group, digits: DigitSet): Fact[] =>
    digitsIn(group.members & digits).map(group.counts);
  const open = (group: Group): Fact[] => factsFor(group, ~group.yes & ~group.no);
  const counting = open(more);
  const others = open(fewer).map(opposite);
  const facts = [...counting, ...others.filter((other) => !counting.some((fact) => implies(fact, other)))];
  if (facts.length === 0) return [];
  const given = [...factsFor(more, more.no).map(opposite), ...factsFor(fewer, fewer.yes)];
  return [
    { rule, clues: pair.map(({ index }) => index), given, facts, needed: digitsIn(more.members & ~more.no) },
  ];
}

function compare(knowledge: Knowledge, one: Guess, other: Guess): Finding[] {
  const { size, digits, present, absent } = knowledge;
  const group = (members: DigitSet): Group => ({ members, yes: present, no: absent, counts: isIn });
  const moved = (guess: Guess, from: Guess): Group => {
    const { strikes, here } = placesOf(knowledge, guess);
    const members = setOf(guess.digits.filter((digit, place) => digit !== from.digits[place]));
    return { members, yes: strikes, no: ~here, counts: (digit) => isAt(digit, positionIn(guess, digit)) };
  };
  const differences = (a: Guess, b: Guess): Finding[] => [
    ...settle('pair-swap', [a, b], group(a.set & ~b.set), group(b.set & ~a.set), a.held - b.held),
    ...settle('pair-strikes', [a, b], moved(a, b), moved(b, a), a.strikes - b.strikes),
  ];
  const inBoth = group(one.set & other.set);
  const inNeither = group(digits & ~one.set & ~other.set);
  const excess = one.held + other.held - size;
  return [
    ...settle('pair-cover', [one, other], inBoth, inNeither, excess),
    ...differences(one, other),
    ...differences(other, one),
    ...settle('pair-gap', [one, other], inNeither, inBoth, -excess),
  ];
}

export const byPairs = (knowledge: Knowledge, guesses: readonly Guess[]): Finding[] =>
  guesses.flatMap((other, index) => guesses.slice(0, index).flatMap((one) => compare(knowledge, one, other)));
