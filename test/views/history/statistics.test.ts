import { expect, test } from 'vitest';
import { messagesIn } from '../../../source/text/index.js';
import { summariseStatistic } from '../../../source/views/history/statistics.js';

const statistic = {
  game: 'baseball',
  rules: { size: 3 },
  group: 'solo',
  played: 5,
  wins: [],
  recent: [],
} as const;
const summaryOf = (rest: object) => summariseStatistic({ ...statistic, ...rest }, messagesIn('en'));

test('the average stands beside par, and long games share the last bin', () => {
  const wins = [
    { attempts: 3, games: 2 },
    { attempts: 10, games: 1 },
    { attempts: 24, games: 1 },
  ];
  const { record, scores, histogram } = summaryOf({ wins });
  expect([record, scores]).toEqual(['Played 5 · won 4', 'Best 3 · average 10.00 · par 4.64']);
  expect(histogram.map(({ label, games }) => `${label}:${games}`).join(' ')).toBe(
    '3:2 4:0 5:0 6:0 7:0 8:0 9:0 10+:2',
  );
});

test('each win is held to the par of its own kind', () => {
  const wins = [{ attempts: 4, games: 2 }];
  expect(summaryOf({ wins, winsWithChances: 2 }).scores).toContain('par 3.16');
  expect(summaryOf({ wins, winsWithChances: 1 }).scores).toContain('par 3.90');
});

test('without a win there is no average and no histogram', () => {
  expect(summaryOf({})).toMatchObject({ scores: undefined, histogram: [] });
});

test.each([
  [[9, 5, 5], undefined],
  [[7, 7, 7, 5, 5, 5], 'improving'],
  [[5, 6, 5, 6, 5, 6], 'steady'],
  [[4, 4, 4, 9, 5, 5, 5], 'slipping'],
])('the trend of %j is %s', (recent, trend) => {
  expect(summaryOf({ recent }).trend).toBe(trend);
});
