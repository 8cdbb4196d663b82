import stringWidth from 'string-width';
import type { Overview } from '../../../machine/records.js';
import type { Messages } from '../../../text/index.js';
import { type CalendarDay, weeksOf } from '../../../views/history/overview.js';
import { padded } from '../../layout.js';
import { paint, theme } from '../../theme.js';

const marks = { won: ['▆', theme.safe], late: ['▂', theme.safe], missed: ['×', theme.out] } as const;
const labelColumns = 3;
const mostWeeks = 53;

const markOf = (result: CalendarDay['result']): string =>
  result ? paint(marks[result][1], marks[result][0]) : paint(theme.muted, '·');

/** Each month's name stands over the week in which it begins, or as near as fits. */
function monthLine(weeks: readonly CalendarDay[][], width: number, names: readonly string[]): string {
  let line = '';
  for (const [index, week] of weeks.entries()) {
    const first = week.find(({ day }) => day.endsWith('-01'));
    const name = first && names[Number(first.day.slice(5, 7)) - 1];
    if (name) line = padded(line, Math.min(labelColumns + 2 * index, width - stringWidth(name))) + name;
  }
  return paint(theme.muted, line);
}

/** A column for each week and a row for each weekday, up to today. */
export function calendarLines(daily: Overview['daily'], width: number, t: Messages): string[] {
  const { weekdays, months, results } = t.statistics.daily;
  const weeks = weeksOf(daily, Math.min(mostWeeks, Math.floor((width - labelColumns + 1) / 2)));
  const rows = weekdays.map((name, weekday) => {
    const days = weeks.flatMap((week) => week[weekday] ?? []);
    return [paint(theme.muted, name), ...days.map(({ result }) => markOf(result))].join(' ');
  });
  const legend = (['won', 'late', 'missed'] as const).map(
    (result) => `${markOf(result)} ${paint(theme.muted, results[result])}`,
  );
  return [monthLine(weeks, width, months), ...rows, legend.join('  ')];
}
