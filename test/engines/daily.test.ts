import { expect, test } from 'vitest';
import { dailySecret } from '../../source/engines/daily.js';

// Players on different versions compare results, so these must never change.
test.each([
  ['2026-12-25', '8942'],
  ['2026-12-26', '1759'],
  ['2027-01-01', '3792'],
  ['2040-02-29', '8175'],
])('the daily of %s is %s forever', (day, secret) => {
  expect(dailySecret(day)).toBe(secret);
});
