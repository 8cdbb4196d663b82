import { facts } from '../facts.js';
import type { CountTerms, GuessTerms, PairTerms, Reasons, SumTerms } from './terms.js';

const { all, any, number, place } = facts.en;

const some = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
const merely = (count: number, noun: string): string => `${count > 0 ? 'only ' : ''}${some(count, noun)}`;
const are = (digits: readonly number[]): string => `${all(digits)} ${digits.length === 1 ? 'is' : 'are'}`;
const namely = (digits: readonly number[]): string =>
  `and ${digits.length === 1 ? 'that is' : 'they are'} ${all(digits)}`;
const but = (given: string): string => (given ? `, but ${given}` : '');
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const holds = ({ clue, held }: GuessTerms): string => `${clue} has ${some(held, 'right digit')}`;
const outside = ({ clue, held, size }: CountTerms): string =>
  `${clue} has ${number(held)} of the secret's ${number(size)} digits. The other ${number(size - held)} must come from outside it`;
const where = (guess: string, digits: readonly number[]): string =>
  `where ${guess} has ${digits.length === 1 ? 'it' : 'them'}`;
const bothHold = ({ one, other }: PairTerms): string =>
  `${holds(one)} and ${other.clue} has ${number(other.held)}`;
const notes = (given: string): string => (given ? `. We know that ${given}` : '');

function compared(lead: number, noun: string): string {
  if (lead === 0) return `as many ${noun}s as`;
  return `${some(Math.abs(lead), noun)} ${lead > 0 ? 'more' : 'fewer'} than`;
}

function noBalls({ guess, digits, absent }: CountTerms): string {
  const stuck = digits.filter((digit) => !absent.includes(digit));
  const causes = [
    absent.length > 0 && `${are(absent)} out`,
    stuck.length > 0 && `${all(stuck)} can only stand ${where(guess, stuck)}`,
  ];
  return causes.filter(Boolean).join(', and ');
}

function strikesApart({ one, other, changed, given, needed }: PairTerms): string {
  const lead = one.strikes - other.strikes;
  const counts = `${one.guess} has ${some(one.strikes, 'strike')} and ${other.guess} has ${other.strikes ? number(other.strikes) : 'none'}`;
  const places = `They differ only in the ${all(changed.map(place))} ${changed.length === 1 ? 'place' : 'places'}`;
  const left =
    given && `, which leaves ${one.guess} ${needed.length > 0 ? `only ${all(needed)}` : 'no strike'} there`;
  return `${counts}. ${places}, where ${one.guess} must have ${compared(lead, 'strike')} ${other.guess}${notes(given)}${left}`;
}

function swap(terms: PairTerms): string {
  const { one, other, shared, onlyOne, onlyOther, given } = terms;
  const lead = one.held - other.held;
  const effect =
    lead === 0 ? 'the count stayed the same' : `a right digit was ${lead > 0 ? 'lost' : 'gained'}`;
  const difference =
    onlyOne.length === 1
      ? `Only ${onlyOne[0]} was swapped for ${onlyOther[0]}, and ${effect}`
      : `Both use ${all(shared)}, so ${all(onlyOne)} must include ${compared(lead, 'right digit')} ${all(onlyOther)}`;
  return `${bothHold(terms)}. ${difference}${notes(given)}`;
}

function cover(terms: PairTerms): string {
  const { one, other, shared, present, absent, size } = terms;
  const twice = shared.filter((digit) => !absent.includes(digit));
  const total = one.held + other.held + present.length;
  const counted = `${bothHold(terms)}${present.length > 0 ? `, and ${are(present)} in as well` : ''}`;
  const aside = absent.length > 0 ? ` (${are(absent)} out)` : '';
  if (twice.length === 0) {
    return `${counted}. ${shared.length > 0 ? `None is counted twice${aside}` : 'They share none'}, and that makes all ${number(size)}`;
  }
  return `${counted}. That makes ${number(total)} in a secret of ${number(size)}, which only works if ${are(twice)} counted twice${aside} and nothing else is in`;
}

function gap(terms: PairTerms): string {
  const { one, other, shared, present, absent, needed, size } = terms;
  const most = one.held + other.held - present.length;
  const doubtful = shared.filter((digit) => !present.includes(digit));
  const once = present.length > 0 ? `With ${all(present)} in and counted once, that` : 'That';
  const left = `${needed.length > 0 ? `only ${are(needed)}` : 'nothing is'} left${absent.length > 0 ? ` (${are(absent)} out)` : ''}`;
  const spare =
    doubtful.length > 0 ? `, and would be too few if ${any(doubtful)} were in and counted twice` : '';
  return `${bothHold(terms)}. ${once} makes ${number(most)} at most. Outside both, ${left}. That is just enough for ${number(size)}${spare}`;
}

function remainder({ sum, present, missing, rest }: SumTerms): string {
  const total = `the digits add up to ${sum}`;
  if (present.length === 0) return total;
  return `${total} and ${are(present)} in, which leaves ${rest} for the ${missing === 1 ? 'last digit' : `other ${number(missing)}`}`;
}

export const en: Reasons = {
  guess: {
    out: ({ clue }) => `${clue} has no right digits`,
    'digits-found': (terms) => `${holds(terms)}, ${namely(terms.digits)}`,
    'digits-needed': (terms) => `${holds(terms)}${but(terms.given)}`,
    'digits-over': ({ clue, held, given }) => `${given}, while ${clue} has ${merely(held, 'right digit')}`,
    'digits-short': ({ clue, held, given }) =>
      `${clue} cannot have its ${some(held, 'right digit')}, as ${given}`,
    'all-in': ({ clue, size }) => `${clue} has all ${number(size)} of the secret's digits`,
    'others-found': (terms) => `${outside(terms)}, ${namely(terms.digits)}`,
    'others-needed': (terms) =>
      `${outside(terms)}${but(terms.given) || `, where there are only ${number(terms.size - terms.held)}`}`,
    'others-over': ({ clue, held, given, size }) =>
      `${given}, and with the ${some(held, 'right digit')} of ${clue} that makes more than ${number(size)}`,
    'others-short': ({ clue, held, given, size }) =>
      `${clue} has ${merely(held, 'right digit')}, and too few digits outside it are left to make ${number(size)}, as ${given}`,
    'no-strikes': ({ guess }) => `${guess} has no strikes`,
    'strikes-found': ({ guess, strikes, digits }) =>
      `${guess} has ${some(strikes, 'strike')}, ${namely(digits)}`,
    'strikes-needed': ({ guess, strikes, given }) => `${guess} has ${some(strikes, 'strike')}${but(given)}`,
    'strikes-over': ({ guess, strikes, given }) =>
      `${given}, while ${guess} has ${merely(strikes, 'strike')}`,
    'strikes-short': ({ guess, strikes, given }) =>
      `${guess} cannot have its ${some(strikes, 'strike')}, as ${given}`,
    'no-balls': ({ guess }) => `${guess} has no balls: none of its digits stands in another place`,
    'balls-found': ({ guess, balls, digits }) =>
      `${guess} has ${some(balls, 'ball')}, ${namely(digits)} (in, but not ${where(guess, digits)}). None of its other digits can stand in another place`,
    'balls-needed': (terms) =>
      `${terms.guess} has ${some(terms.balls, 'ball')}${terms.given && `. As ${noBalls(terms)}, that leaves ${all(terms.rest)}`}`,
    'balls-over': ({ guess, balls, digits }) =>
      `${are(digits)} in but not ${where(guess, digits)}, while ${guess} has ${merely(balls, 'ball')}`,
    'balls-short': (terms) =>
      `${terms.guess} cannot have its ${some(terms.balls, 'ball')}, as ${noBalls(terms)}`,
  },
  secret: {
    'secret-found': ({ digits, size }) => `${are(digits)} in, and the secret has only ${number(size)} digits`,
    'secret-needed': ({ size }) =>
      `the secret needs ${number(size)} digits, and only ${number(size)} are left`,
    'secret-over': ({ given, size }) => `${given}, while the secret has only ${number(size)} digits`,
    'secret-short': ({ given, size }) => `fewer than ${number(size)} digits are left, as ${given}`,
  },
  pair: {
    'pair-swap': swap,
    'pair-cover': cover,
    'pair-gap': gap,
    'pair-strikes': strikesApart,
  },
  sum: {
    sum: (terms) =>
      terms.missing === 1
        ? remainder(terms)
        : `${remainder(terms)}. ${terms.absent.length > 0 ? `Without ${any(terms.absent)}, that` : 'That'} can only be ${any(terms.ways)}`,
    'no-sum'(terms) {
      const { sum, present, absent, missing, rest, open } = terms;
      if (missing === 0) return `${present.join('+')} makes ${sum - rest}, while the digits add up to ${sum}`;
      if (rest < 0) return `${present.join('+')} is already more than the sum of ${sum}`;
      if (missing === 1)
        return `${remainder(terms)}, and ${present.includes(rest) ? `${rest} cannot be used twice` : absent.includes(rest) ? `${rest} is out` : `there is no ${rest} to use`}`;
      return `${remainder(terms)}, and no ${number(missing)} of the digits left (${open.join(', ')}) make ${rest}`;
    },
  },
  reveal: (position, digit) => `Reveal showed ${digit} in the ${place(position)} place`,
  updown: (position, number, answer) =>
    `Up & Down said that the ${place(position)} digit is ${{ UP: 'higher than', DOWN: 'lower than', SAME: 'the same as' }[answer]} ${number}`,
  lastPlace: (digit, notAt) => `${digit} is in, but it is not ${any(notAt.map(place))}`,
  nowhere: (digit) => `${digit} has no place left`,
  noPlace: (digit) => `${digit} is in and has no place left`,
  lastDigit: (position, digit) => `every digit but ${digit} is ruled out of the ${place(position)} place`,
  noDigit: (position) => `no digit is left for the ${place(position)} place`,
  onlyAt: (cells) =>
    `${all(cells.map(({ digit, position }, index) => `${digit} ${index === 0 ? 'can only be' : 'only'} ${place(position)}`))}, if ${cells.length === 1 ? 'it is' : 'they are'} in at all`,
  step: (reason, conclusion) => `${capital(reason)}. So ${conclusion}.`,
  link: (reason, conclusion) => `${capital(reason)}, so ${conclusion}.`,
  conflict: (reason, conclusion) => `But then ${reason}. So ${conclusion}.`,
};
