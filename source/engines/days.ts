// Calendar dates, written as `2026-12-25`. They sort as text.
import { clean } from './input.js';

export const dayMs = 86_400_000;

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: string, days: number): string => dayAt(Date.parse(day) + days * dayMs);

/** Weekdays count from 0 for Monday to 6 for Sunday. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

/** Returns the date if it exists. `Date` alone would read 30 February as a day in March. */
export function parseDay(text: string): string | undefined {
  const day = clean(text);
  const time = /^[1-9]\d{3}-\d\d-\d\d$/.test(day) ? Date.parse(day) : Number.NaN;
  return !Number.isNaN(time) && dayAt(time) === day ? day : undefined;
}
