import { expect, test } from 'vitest';
import type { Grade } from '../../../source/solver/analysis/review.js';
import { messagesIn } from '../../../source/text/index.js';
import { concludeOn } from '../../../source/views/analysis/summary.js';

const t = messagesIn('en');
const better = { guess: '123', expected: 2 };

const conclusionOf = (steps: object[], outcome: string) =>
  concludeOn(
    { seen: { outcome, clues: [{ kind: 'guess' }] }, analysis: { steps, ace: 4, aceGame: [] } } as never,
    t,
  );

test.each<[keyof typeof t.analysis.verdicts, Partial<Grade>[]]>([
  ['none', []],
  ['lucky', [{ luck: 100 }]],
  ['flawless', [{}, {}, {}]],
  ['sound', [{}, { skill: 90, better }]],
  ['unlucky', [{ luck: 10 }, { skill: 90, better, luck: 20 }]],
  ['careless', [{}, { skill: 40, better, contradicts: 0 }]],
  ['loose', [{}, { skill: 40, better }]],
])('ends on the verdict "%s"', (verdict, grades) => {
  const steps = grades.map((grade) => ({
    before: 9,
    after: 3,
    grade: { skill: 100, luck: 50, expected: 3, exact: true, ...grade },
  }));
  expect(conclusionOf(steps, 'won')).toEqual([
    t.analysis.verdicts[verdict],
    'The Ace needs 4 guesses for this secret.',
  ]);
});

test('luck gets no credit for a game that was given up', () => {
  const steps = [{ before: 9, after: 3, grade: { skill: 100, luck: 99, expected: 3, exact: true } }];
  expect(conclusionOf(steps, 'quit')).toContain(t.analysis.verdicts.none);
});
