import { along, object, subject, topic, toward } from '../../korean.js';
import { facts } from '../facts.js';
import type { CountTerms, GuessTerms, PairTerms, Reasons, SumTerms } from './terms.js';

const { all, any, number, place } = facts.ko;

const some = (count: number): string => (count === 0 ? '0개' : `${number(count)} 개`);
const holds = ({ clue, held }: GuessTerms): string => `${clue}에는 맞는 숫자가 ${some(held)}`;
const strikesOf = ({ guess, strikes }: GuessTerms): string => `${topic(guess)} 스트라이크가 ${some(strikes)}`;
const ballsOf = ({ guess, balls }: GuessTerms): string => `${topic(guess)} 볼이 ${some(balls)}`;
const outside = ({ clue, held, size }: CountTerms): string =>
  `정답의 숫자 ${some(size)} 중 ${some(held)}가 ${clue}에 있습니다. 나머지 ${some(size - held)}는 그 밖의 숫자인데`;
const but = (count: string, given: string): string => (given ? `${count}인데, ${given}` : `${count}입니다`);
const namely = (digits: readonly number[]): string => `그것이 ${all(digits)}입니다`;
const bothHold = ({ one, other }: PairTerms): string =>
  `맞는 숫자가 ${one.clue}에는 ${some(one.held)}, ${other.clue}에는 ${some(other.held)} 있습니다`;
const notes = (given: string): string => (given ? `. 그런데 ${given}` : '');
const aside = (absent: readonly number[]): string =>
  absent.length > 0 ? `(${topic(all(absent))} 정답에 없음)` : '';

function compared(lead: number, one: string, other: string, what: string): string {
  if (lead === 0) return `${one} 쪽과 ${other} 쪽의 ${what} 개수가 같습니다`;
  return `${one} 쪽이 ${other} 쪽보다 ${what}가 ${some(Math.abs(lead))} ${lead > 0 ? '많습니다' : '적습니다'}`;
}

function swap(terms: PairTerms): string {
  const { one, other, shared, onlyOne, onlyOther, given } = terms;
  const lead = one.held - other.held;
  const effect = lead === 0 ? '개수가 그대로입니다' : `하나가 ${lead > 0 ? '줄었습니다' : '늘었습니다'}`;
  const difference =
    onlyOne.length === 1
      ? `${onlyOne[0]}만 ${toward(all(onlyOther))} 바뀌었는데 ${effect}`
      : `${topic(all(shared))} 양쪽에 다 있으니, ${compared(lead, onlyOne.join(', '), onlyOther.join(', '), '맞는 숫자')}`;
  return `${bothHold(terms)}. ${difference}${notes(given)}`;
}

function cover(terms: PairTerms): string {
  const { one, other, shared, present, absent, size } = terms;
  const twice = shared.filter((digit) => !absent.includes(digit));
  const total = one.held + other.held + present.length;
  const added = present.length > 0 ? `정답에 있는 ${all(present)}까지 합치면` : '합치면';
  if (twice.length === 0)
    return `${bothHold(terms)}. 두 번 센 숫자가 없으니${aside(absent)} ${added} ${some(size)}가 다 찹니다`;
  return `${bothHold(terms)}. ${added} ${some(total)}인데 정답은 ${number(size)} 자리이니, 양쪽에 있는 ${object(all(twice))} 두 번 센 것이고${aside(absent)} 다른 숫자가 들어갈 자리는 없습니다`;
}

function gap(terms: PairTerms): string {
  const { one, other, shared, present, absent, needed, size } = terms;
  const most = one.held + other.held - present.length;
  const doubtful = shared.filter((digit) => !present.includes(digit));
  const added = present.length > 0 ? `정답에 있는 ${object(all(present))} 한 번만 세어 합치면` : '합치면';
  const left = needed.length > 0 ? `${all(needed)}뿐입니다` : '없습니다';
  const spare =
    doubtful.length > 0 ? `차고, 겹치는 ${subject(any(doubtful))} 정답에 있다면 모자랍니다` : '찹니다';
  return `${bothHold(terms)}. ${added} 많아야 ${some(most)}이고, 둘 다에 없는 숫자 중 남은 것은 ${left}${aside(absent)}. 모두 합쳐야 겨우 ${number(size)} 자리가 ${spare}`;
}

function strikesApart({ one, other, changed, given, needed }: PairTerms): string {
  const counts = `스트라이크가 ${topic(one.guess)} ${some(one.strikes)}, ${topic(other.guess)} ${some(other.strikes)}입니다`;
  const apart = compared(one.strikes - other.strikes, one.guess, other.guess, '스트라이크');
  const left =
    given &&
    `. 그 자리에서 ${one.guess}의 스트라이크가 될 숫자는 ${needed.length > 0 ? `${all(needed)}뿐입니다` : '없습니다'}`;
  return `${counts}. 둘은 ${changed.map(place).join(', ')} 자리만 다르니, 그 자리에서 ${apart}${notes(given)}${left}`;
}

function noBalls({ digits, absent }: CountTerms): string {
  const stuck = digits.filter((digit) => !absent.includes(digit));
  if (stuck.length === 0) return `${topic(all(absent))} 정답에 없으니`;
  return `${absent.length > 0 ? `${topic(all(absent))} 정답에 없고 ` : ''}${topic(all(stuck))} 다른 자리에 올 수 없으니`;
}

function remainder({ sum, present, missing, rest }: SumTerms): string {
  if (present.length === 0) return `모든 숫자의 합은 ${sum}입니다`;
  const others = missing === 1 ? '남은 숫자 하나는' : `남은 숫자 ${some(missing)}의 합은`;
  return `합이 ${sum}이고 ${subject(all(present))} 정답에 있으니, ${others} ${rest}입니다`;
}

const merely = (count: number): string => (count === 0 ? '없는데' : `${some(count)}뿐인데`);

export const ko: Reasons = {
  guess: {
    out: ({ guess }) => `${topic(guess)} 아웃입니다`,
    'digits-found': (terms) => `${holds(terms)}인데, ${namely(terms.digits)}`,
    'digits-needed': (terms) => but(holds(terms), terms.given),
    'digits-over': ({ clue, held, given }) => `${clue}에는 맞는 숫자가 ${merely(held)}, ${given}`,
    'digits-short': (terms) => `${holds(terms)} 있어야 하는데, ${terms.given}`,
    'all-in': ({ clue, size }) => `${clue}에 정답의 숫자 ${some(size)}가 모두 있습니다`,
    'others-found': (terms) => `${outside(terms)}, ${namely(terms.digits)}`,
    'others-needed': (terms) =>
      `${outside(terms)}, ${terms.given || `그런 숫자가 딱 ${some(terms.size - terms.held)}입니다`}`,
    'others-over': ({ clue, held, present, size }) =>
      `정답에 있는 ${all(present)}에 ${clue}의 맞는 숫자 ${some(held)}를 더하면 ${number(size)} 자리를 넘습니다`,
    'others-short': ({ clue, held, absent, size }) =>
      `${clue}에는 맞는 숫자가 ${merely(held)}, 그 밖의 숫자에서 정답에 없는 ${object(all(absent))} 빼면 ${number(size)} 자리를 다 채울 수 없습니다`,
    'no-strikes': ({ guess }) => `${topic(guess)} 스트라이크가 없습니다`,
    'strikes-found': (terms) => `${strikesOf(terms)}인데, ${namely(terms.digits)}`,
    'strikes-needed': (terms) => but(strikesOf(terms), terms.given),
    'strikes-over': ({ guess, strikes, given }) =>
      `${topic(guess)} 스트라이크가 ${merely(strikes)}, ${given}`,
    'strikes-short': (terms) => `${strikesOf(terms)} 있어야 하는데, ${terms.given}`,
    'no-balls': ({ guess }) => `${topic(guess)} 볼이 없으니, 그 숫자들은 다른 자리에 올 수 없습니다`,
    'balls-found': (terms) =>
      `${ballsOf(terms)}인데, 정답에 있으면서 자리가 다른 ${subject(all(terms.digits))} 그 볼입니다. 나머지 숫자는 다른 자리에 올 수 없습니다`,
    'balls-needed': (terms) =>
      but(ballsOf(terms), terms.given && `${noBalls(terms)} 볼은 ${all(terms.rest)}입니다`),
    'balls-over': ({ guess, balls, digits }) =>
      `${topic(guess)} 볼이 ${merely(balls)}, 정답에 있으면서 자리가 다른 ${subject(all(digits))} 볼이 됩니다`,
    'balls-short': (terms) => `${ballsOf(terms)} 있어야 하는데, ${noBalls(terms)} 볼이 모자랍니다`,
  },
  secret: {
    'secret-found': ({ digits, size }) => `${toward(all(digits))} 정답의 숫자 ${some(size)}가 다 찼습니다`,
    'secret-needed': ({ size }) => `정답은 ${number(size)} 자리인데, 남은 숫자가 ${some(size)}뿐입니다`,
    'secret-over': ({ given, size }) => `정답의 숫자는 ${merely(size)}, ${given}`,
    'secret-short': ({ absent, size }) => `${all(absent)} 없이는 ${number(size)} 자리를 다 채울 수 없습니다`,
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
        : `${remainder(terms)}. ${terms.absent.length > 0 ? `${all(terms.absent)} 없이 ` : ''}${object(terms.rest)} 만드는 방법은 ${any(terms.ways)}뿐입니다`,
    'no-sum'(terms) {
      const { sum, present, absent, missing, rest, open } = terms;
      if (missing === 0)
        return `합이 ${subject(sum)} 되어야 하는데, ${topic(present.join('+'))} ${sum - rest}입니다`;
      if (rest < 0) return `${present.join('+')}만으로도 합 ${object(sum)} 넘습니다`;
      if (missing === 1)
        return `${remainder(terms)}. 하지만 ${topic(rest)} ${absent.includes(rest) ? '정답에 없습니다' : `${present.includes(rest) ? '두 번 ' : ''}쓸 수 없습니다`}`;
      return `${remainder(terms)}. 하지만 남은 ${open.join(', ')} 중 ${some(missing)}로는 ${object(rest)} 만들 수 없습니다`;
    },
  },
  reveal: (position, digit) => `숫자 공개 찬스로 ${place(position)} 자리에서 ${subject(digit)} 나왔습니다`,
  updown: (position, number, answer) =>
    `업 & 다운 찬스에서 ${place(position)} 자리 숫자는 ${{ UP: `${number}보다 크다고`, DOWN: `${number}보다 작다고`, SAME: `${along(number)} 같다고` }[answer]} 했습니다`,
  lastPlace: (digit, notAt) => `${topic(digit)} 정답에 있는데 ${notAt.map(place).join(', ')} 자리는 아닙니다`,
  nowhere: (digit) => `${topic(digit)} 들어갈 자리가 남지 않았습니다`,
  noPlace: (digit) => `${topic(digit)} 정답에 있는데 들어갈 자리가 없습니다`,
  lastDigit: (position, digit) => `${place(position)} 자리에 올 수 있는 숫자는 ${digit}만 남았습니다`,
  noDigit: (position) => `${place(position)} 자리에 올 숫자가 하나도 남지 않습니다`,
  onlyAt: (cells) =>
    `정답에 있다면 ${cells.map(({ digit, position }) => `${topic(digit)} ${place(position)}`).join(', ')} 자리에만 올 수 있습니다`,
  step: (reason, conclusion) => `${reason}. 그래서 ${conclusion}.`,
  link: (reason, conclusion) => `${reason}. 따라서 ${conclusion}.`,
  conflict: (reason, conclusion) => `이때 ${reason}. 앞뒤가 맞지 않으므로 ${conclusion}.`,
};
