// Puts facts about the secret into words, and has the small words that the coach's sentences are built from.
import { along, subject, topic } from '../korean.js';

/** Facts that one clause can state: several digits and at most one position, or one digit and several. */
export type Clause = {
  readonly digits: readonly number[];
  readonly positions: readonly number[];
  readonly holds: boolean;
};

type Items = readonly (string | number)[];

const series = (items: Items, last: string): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')}${last}${items.at(-1)}` : items.join('');

const pick = (words: string, index: number): string => words.split(' ')[index] ?? String(index);

const en = {
  all: (items: Items) => series(items, ' and '),
  any: (items: Items) => series(items, ' or '),
  number: (count: number) => pick('no one two three four five six seven eight nine ten', count),
  place: (position: number) => pick('first second third fourth fifth', position - 1),
  state(clauses: readonly Clause[]): string {
    const stated = clauses.map(({ digits, positions, holds }) => {
      const where = `${holds ? '' : 'not '}${en.any(positions.map(en.place))}`;
      const inOrOut = holds ? 'in' : 'out';
      return `${en.all(digits)} ${digits.length > 1 ? 'are' : 'is'} ${positions.length > 0 ? where : inOrOut}`;
    });
    return series(stated, stated.some((clause) => / (and|or) /.test(clause)) ? ', and ' : ' and ');
  },
  suppose: (clause: Clause): string => `Suppose that ${en.state([clause])}.`,
};

/** The three endings of a Korean clause: before another clause, at the end of a sentence, and when supposed. */
function predicate({ positions, holds }: Clause): { and: string; end: string; quoted: string } {
  if (positions.length === 0) {
    const stem = holds ? '정답에 있' : '정답에 없';
    return { and: `${stem}고`, end: `${stem}습니다`, quoted: `${stem}다고` };
  }
  const place = `${positions.map(ko.place).join(', ')} 자리`;
  return holds
    ? { and: `${place}이고`, end: `${place}입니다`, quoted: `${place}라고` }
    : { and: `${place}가 아니고`, end: `${place}가 아닙니다`, quoted: `${place}가 아니라고` };
}

const ko: typeof en = {
  all: (items) => (items.length === 2 ? `${along(items[0] ?? '')} ${items[1]}` : items.join(', ')),
  any: (items) => items.join(' 또는 '),
  number: (count) => pick('0 한 두 세 네 다섯 여섯 일곱 여덟 아홉 열', count),
  place: (position) => pick('첫째 둘째 셋째 넷째 다섯째', position - 1),
  state: (clauses) =>
    clauses
      .map(
        (clause, index) =>
          `${topic(ko.all(clause.digits))} ${predicate(clause)[index < clauses.length - 1 ? 'and' : 'end']}`,
      )
      .join(', '),
  suppose: (clause) => `${subject(ko.all(clause.digits))} ${predicate(clause).quoted} 해 봅시다.`,
};

export const facts = { en, ko };
