// Level 1, for guesses. A reply says "exactly so many of these", and each such count is reasoned with alike.
import { countDigits, type DigitSet, digitsIn, only } from './digit-set.js';
import { type Guess, positionIn } from './evidence.js';
import { type Fact, isAt, isIn, isNotAt, isOut, positionsOf } from './facts.js';
import { type Knowledge, knows, placedAt, possibleAt } from './knowledge.js';
import type { Counted, CountRule, CountVerdict, Finding } from './steps.js';

/** Exactly `wanted` of the `members` count. Some are known to, and some are known not to. */
type Count = {
  readonly counted: Counted;
  readonly guess?: Guess;
  readonly wanted: number;
  readonly members: DigitSet;
  readonly yes: DigitSet;
  readonly no: DigitSet;
};

/** The digits of a guess that are known to be strikes, that may be strikes, and that may be balls. */
export function standing(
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

/** What it means for a digit to count, or not to. */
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
  const spell = (digits: DigitSet, counts: boolean): Fact[] => {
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
    given: spell(isFull ? yes : no, isFull),
    facts: spell(open, !isFull).filter((fact) => !knows(knowledge, fact)),
  };
}

/** What the counts of each guess, and of the secret itself, give: either the facts or the breaches. */
export function byCounting(knowledge: Knowledge, guesses: readonly Guess[], breaches: boolean): Finding[] {
  const { size, digits, present, absent } = knowledge;
  const findings: Finding[] = [];
  const weigh = (
    counted: Counted,
    wanted: number,
    members: DigitSet,
    yes: DigitSet,
    no: DigitSet,
    guess?: Guess,
  ): void => {
    const verdict = verdictOn(wanted, members, yes & members, no);
    if (!verdict || breaches !== (verdict === 'over' || verdict === 'short')) return;
    const count = { counted, guess, wanted, members, yes: yes & members, no: no & members };
    findings.push(findingOf(knowledge, count, verdict));
  };

  weigh('secret', size, digits, present, absent);
  for (const guess of guesses) {
    const { strikes, here, elsewhere } = standing(knowledge, guess);
    weigh('digits', guess.held, guess.set, present, absent, guess);
    weigh('strikes', guess.strikes, guess.set, strikes, ~here, guess);
    weigh('balls', guess.balls, guess.set, present & ~here, ~elsewhere, guess);
    weigh('others', size - guess.held, digits & ~guess.set, present, absent, guess);
  }
  return findings;
}
