// Puts a step of a deduction into words. Only the coach needs it, so it is not loaded at launch.
import type { Clue, GuessClue } from '../../engines/baseball.js';
import type { Fact } from '../../solver/coach/facts.js';
import type { DeductionStep, Finding } from '../../solver/coach/steps.js';
import { facts as factWords } from '../../text/coach/facts.js';
import { en } from '../../text/coach/reasons/en.js';
import { ko } from '../../text/coach/reasons/ko.js';
import type { GuessTerms, Known, PairTerms } from '../../text/coach/reasons/terms.js';
import { shortReply } from '../../text/format.js';
import type { Language } from '../../text/language.js';
import { clausesOf } from './clauses.js';

const reasons = { en, ko };

export const stateFacts = (facts: readonly Fact[], language: Language): string =>
  factWords[language].state(clausesOf(facts));

const digitsOf = (facts: readonly Fact[]): number[] => [...new Set(facts.map(({ digit }) => digit))];

/** The clue that a finding names at `order`. Its rule says what kind that is. */
function named<Kind extends Clue['kind']>(
  kind: Kind,
  finding: Finding,
  clues: readonly Clue[],
  order = 0,
): Extract<Clue, { kind: Kind }> {
  const isOfKind = (clue?: Clue): clue is Extract<Clue, { kind: Kind }> => clue?.kind === kind;
  const clue = clues[finding.clues[order] ?? -1];
  if (!isOfKind(clue))
    throw new RangeError(`A step of the rule ${finding.rule} was given other clues than its own`);
  return clue;
}

const termsOf = ({ guess, reply }: GuessClue): GuessTerms => ({
  ...reply,
  guess,
  clue: `${guess} (${shortReply(reply)})`,
  held: reply.strikes + reply.balls,
});

function pairTerms(known: Known & Pick<PairTerms, 'needed'>, one: GuessClue, other: GuessClue): PairTerms {
  const split = (clue: GuessClue, against: GuessClue, isShared: boolean): number[] =>
    [...clue.guess].filter((digit) => against.guess.includes(digit) === isShared).map(Number);
  return {
    ...known,
    one: termsOf(one),
    other: termsOf(other),
    shared: split(one, other, true),
    onlyOne: split(one, other, false),
    onlyOther: split(other, one, false),
    changed: [...one.guess].flatMap((digit, place) => (digit === other.guess[place] ? [] : place + 1)),
  };
}

function reasonFor(finding: Finding, size: number, clues: readonly Clue[], language: Language): string {
  const t = reasons[language];
  const { given } = finding;
  const present = digitsOf(given.filter(({ holds }) => holds));
  const absent = digitsOf(given.filter(({ holds, position }) => !holds && !position));
  const known: Known = { size, given: stateFacts(given, language), digits: digitsOf(given), present, absent };
  switch (finding.rule) {
    case 'secret-found':
    case 'secret-needed':
    case 'secret-over':
    case 'secret-short':
      return t.secret[finding.rule](known);
    case 'pair-swap':
    case 'pair-strikes':
    case 'pair-cover':
    case 'pair-gap':
      return t.pair[finding.rule](
        pairTerms(
          { ...known, needed: finding.needed },
          named('guess', finding, clues),
          named('guess', finding, clues, 1),
        ),
      );
    case 'sum':
    case 'no-sum': {
      const { sum } = named('sum', finding, clues);
      const rest = present.reduce((left, digit) => left - digit, sum);
      const ways = finding.ways.map((way) => way.join('+'));
      return t.sum[finding.rule]({
        ...known,
        sum,
        rest,
        missing: size - present.length,
        open: finding.open,
        ways,
      });
    }
    case 'reveal': {
      const { position, digit } = named('reveal', finding, clues);
      return t.reveal(position, digit);
    }
    case 'updown': {
      const { position, number, answer } = named('updown', finding, clues);
      return t.updown(position, number, answer);
    }
    case 'last-place':
      return t.lastPlace(
        finding.digit,
        given.flatMap(({ position }) => position ?? []),
      );
    case 'no-place':
      return t.noPlace(finding.digit);
    case 'nowhere':
      return t.nowhere(finding.digit);
    case 'last-digit':
      return t.lastDigit(finding.position, Number(digitsOf(finding.facts)));
    case 'no-digit':
      return t.noDigit(finding.position);
    default: {
      const clue = named('guess', finding, clues);
      const rest = [...clue.guess].map(Number).filter((digit) => !known.digits.includes(digit));
      return t.guess[finding.rule]({ ...known, ...termsOf(clue), rest });
    }
  }
}

function conclusionOf(finding: Finding, clues: readonly Clue[], language: Language): string {
  const digits = digitsOf(finding.facts);
  const isLong =
    (finding.rule === 'no-balls' || finding.rule === 'balls-found') && finding.facts.length > digits.length;
  if (!isLong) return stateFacts(finding.facts, language);
  const { guess } = named('guess', finding, clues);
  return reasons[language].onlyAt(
    digits.map((digit) => ({ digit, position: guess.indexOf(String(digit)) + 1 })),
  );
}

/** `clues` are those that the step was deduced from. */
export function explainStep(step: DeductionStep, clues: readonly Clue[], language: Language): string {
  const t = reasons[language];
  const reason = (finding: Finding): string => reasonFor(finding, step.size, clues, language);
  if (step.rule !== 'suppose') return t.step(reason(step), conclusionOf(step, clues, language));
  return [
    ...clausesOf([step.supposed]).map(factWords[language].suppose),
    ...step.chain.map((link) => t.link(reason(link), stateFacts(link.facts, language))),
    t.conflict(reason(step.conflict), stateFacts(step.facts, language)),
  ].join(' ');
}
