// Level 1 reasoning from guesses. Each part of a reply says "exactly N of these digits", so one rule serves all.
import { countDigits, type DigitSet, digitsIn, only } from './digit-set.js';
import { type Guess, positionIn } from './evidence.js';
import { type Fact, isAt, isIn, isNotAt, isOut, positionsOf } from './facts.js';
import { type Knowledge, knows, placedAt, possibleAt } from './knowledge.js';
import type { Counted, CountRule, CountVerdict, Finding } from './steps.js';

/** Exactly `wanted` of the `members` count. Those in `yes` are known to count, and those in `no` not to. */
type Count = {
  readonly counted: Counted;
  readonly guess?: Guess;
  readonly wanted: number;
  readonly members: DigitSet;
  readonly yes: DigitSet;
  readonly no: DigitSet;
};

/** Sorts a guess's digits into known `strikes`, those that may be strikes (`here`) or balls (`elsewhere`). */
export function placesOf(
  knowledge: Knowledge,
  { digits, set }: Guess,
): Record<'strikes' | 'here' | 'elsewhere', DigitSet> {
  let [strikes, here, elsewhere] = [0, 0, 0];
  for (let place = 0; place < digits.length; place++) {
    const own = only(digits[place] ?? 0);
    const possible = possibleAt(knowledge, place + 1);
    strikes |= placedAt(knowledge, place + 1) & own;
    here |= possible & own;
    elsewhere |= possible & set & ~own;
  }
  return { strikes, here, elsewhere };
}

function verdictOn(wanted: number, members: DigitSet, yes: DigitSet, no: DigitSet): CountVerdict | undefined {
  const least = countDigits(yes);
  const most = countDigits(members & ~no);
  if (least > wanted) return 'over';
  if (most < wanted) return 'short';
  if (least >= most) return undefined;
  if (least === wanted) return 'found';
  return most === wanted ? 'needed' : undefined;
}

/** The facts that make a digit count, or that keep it from counting. */
function meaning(knowledge: Knowledge, { counted, guess }: Count, digit: number, counts: boolean): Fact[] {
  if (!guess || counted === 'digits' || counted === 'others') return [counts ? isIn(digit) : isOut(digit)];
  const own = positionIn(guess, digit);
  if (counted === 'strikes') return [counts ? isAt(digit, own) : isNotAt(digit, own)];
  if (counts) return [isIn(digit), isNotAt(digit, own)];
  const plainly = [isOut(digit), isAt(digit, own)].find((fact) => knows(knowledge, fact));
  if (plainly) return [plainly];
  return positionsOf(knowledge.size).flatMap((position) =>
    position === own ? [] : isNotAt(digit, position),
  );
}

const countsOfNone = { digits: 'out', others: 'all-in', strikes: 'no-strikes', balls: 'no-balls' } as const;

const ruleOf = ({ counted, wanted }: Count, verdict: CountVerdict): CountRule =>
  verdict === 'found' && wanted === 0 && counted !== 'secret'
    ? countsOfNone[counted]
    : `${counted}-${verdict}`;

function findingOf(knowledge: Knowledge, count: Count, verdict: CountVerdict): Finding {
  const { guess, members, yes, no } = count;
  const isFull = verdict === 'found' || verdict === 'over';
  const factsFor = (digits: DigitSet, counts: boolean): Fact[] => {
    const inOrder =
      guess && digits & guess.set ? guess.digits.filter((digit) => digits & only(digit)) : digitsIn(digits);
    const facts: Fact[] = [];
    for (const digit of inOrder) facts.push(...meaning(knowledge, count, digit, counts));
    return facts;
  };
  const open = verdict === 'over' || verdict === 'short' ? 0 : members & ~yes & ~no;
  return {
    rule: ruleOf(count, verdict),
    clues: guess ? [guess.index] : [],
    given: factsFor(isFull ? yes : no, isFull),
    facts: factsFor(open, !isFull).filter((fact) => !knows(knowledge, fact)),
  };
}

/** Checks the counts of each guess, and the number of digits in the secret. */
export function byCounting(knowledge: Knowledge, guesses: readonly Guess[], conflicts: boolean): Finding[] {
  const { size, digits, present, absent } = knowledge;
  const findings: Finding[] = [];
  const check = (
    counted: Counted,
    wanted: number,
    members: DigitSet,
    yes: DigitSet,
    no: DigitSet,
    guess?: Guess,
  ): void => {
    const verdict = verdictOn(wanted, members, yes & members, no);
    if (!verdict || conflicts !== (verdict === 'over' || verdict === 'short')) return;
    const count = { counted, guess, wanted, members, yes: yes & members, no: no & members };
    findings.push(findingOf(knowledge, count, verdict));
  };

  check('secret', size, digits, present, absent);
  for (const guess of guesses) {
    const { strikes, here, elsewhere } = placesOf(knowledge, guess);
    check('digits', guess.held, guess.set, present, absent, guess);
    check('strikes', guess.strikes, guess.set, strikes, ~here, guess);
    check('balls', guess.balls, guess.set, present & ~here, ~elsewhere, guess);
    check('others', size - guess.held, digits & ~guess.set, present, absent, guess);
  }
  return findings;
}
