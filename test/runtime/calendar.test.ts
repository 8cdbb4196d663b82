import { expect, test, vi } from 'vitest';
import { dayOf } from '../../source/runtime/calendar.js';

test.each([
  ['Asia/Seoul', '2026-12-26'],
  ['UTC', '2026-12-25'],
  ['America/Los_Angeles', '2026-12-25'],
])('a day is the calendar date in %s', (zone, day) => {
  vi.stubEnv('TZ', zone);
  expect(dayOf(Date.UTC(2026, 11, 25, 15))).toBe(day);
});
