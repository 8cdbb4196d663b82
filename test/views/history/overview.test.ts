import { expect, test } from 'vitest';
import { bestStreak, weeksOf } from '../../../source/views/history/overview.js';

const won = (...days: string[]) => days.map((day) => ({ day, result: 'won' as const }));

test('the best streak runs over a leap day, and ends at a gap or a day solved late', () => {
  const days = [
    ...won('2028-02-26', '2028-02-28', '2028-02-29', '2028-03-01'),
    { day: '2028-03-02', result: 'late' as const },
    ...won('2028-03-03'),
  ];
  expect([bestStreak(days), bestStreak([])]).toEqual([3, 0]);
});

test('the calendar has weeks from Monday, and ends today', () => {
  const weeks = weeksOf({ today: '2027-01-05', streak: 0, days: won('2027-01-04') }, 2);
  expect(weeks[0]?.map(({ day }) => day.slice(8))).toEqual(['28', '29', '30', '31', '01', '02', '03']);
  expect(weeks[1]).toEqual([{ day: '2027-01-04', result: 'won' }, { day: '2027-01-05' }]);
});
