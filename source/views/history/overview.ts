// Words the statistics of the daily puzzle, the skill trend, the opponents and the puzzles.

import { addDays, weekdayOf } from '../../engines/days.js';
import { cleanToRise, puzzleLevels } from '../../engines/puzzle.js';
import type { Overview, PlayedDay, Rivalry, SkillTrend } from '../../machine/records.js';
import { printable } from '../../text/format.js';
import type { Messages } from '../../text/index.js';
import { mean } from '../analysis/summary.js';
import { describeOptions, joined } from '../captions.js';
import { trendOf } from './statistics.js';

export function bestStreak(days: readonly PlayedDay[]): number {
  let [best, streak, next] = [0, 0, ''];
  for (const { day } of days.filter(({ result }) => result === 'won')) {
    streak = day === next ? streak + 1 : 1;
    best = Math.max(best, streak);
    next = addDays(day, 1);
  }
  return best;
}

export const describeStreaks = ({ streak, days }: Overview['daily'], t: Messages): string =>
  t.statistics.daily.streaks(streak, bestStreak(days));

export const describeSolvedDays = ({ days }: Overview['daily'], t: Messages): string =>
  t.statistics.daily.solved(days.filter(({ result }) => result !== 'missed').length);

export type CalendarDay = { readonly day: string; readonly result?: PlayedDay['result'] };

/** Returns the last `count` weeks. Each begins on a Monday, and the last ends today. */
export function weeksOf({ today, days }: Overview['daily'], count: number): CalendarDay[][] {
  const results = new Map(days.map(({ day, result }) => [day, result]));
  const first = addDays(today, -weekdayOf(today) - 7 * (count - 1));
  return Array.from({ length: count }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => addDays(first, 7 * week + weekday))
      .filter((day) => day <= today)
      .map((day) => ({ day, result: results.get(day) })),
  );
}

/** A change of fewer skill points than this is not reported as a trend. */
const noticeableSkill = 5;

export const skillTitle = ({ options }: SkillTrend, t: Messages): string =>
  joined(t.statistics.skill.title, describeOptions(options, t));

export function describeSkills(skills: readonly number[], t: Messages): string {
  const trend = trendOf(skills, noticeableSkill, 'higher');
  const figures = t.statistics.skill.figures(skills.at(-1) ?? 0, Math.round(mean(skills)));
  return joined(figures, trend && t.history.trends[trend]);
}

/** An opponent's name is made printable, because it may have come from an imported file. */
function nameOpponent({ opponent }: Rivalry, t: Messages): string {
  if ('level' in opponent) return t.statistics.rivals.computer(t.games.levels[opponent.level]);
  return 'friend' in opponent ? t.friends.opponent : printable(opponent.name);
}

/** An opponent has a record for each set of rule options, so the options stand beside the name. */
export const describeOpponent = (rivalry: Rivalry, t: Messages): string =>
  joined(nameOpponent(rivalry, t), describeOptions(rivalry.options, t));

export const hasPuzzles = ({ puzzles }: Overview): boolean => puzzles.levels.some(({ played }) => played > 0);

/** The level that the player is at, and how far the next one is. */
export function describePuzzleLevel({ puzzles }: Overview, t: Messages): string[] {
  const { level, clean } = puzzles.standing;
  const words = t.statistics.puzzles;
  return [
    words.level(t.coach.levels[level]),
    ...(level === puzzleLevels.at(-1) ? [] : [words.toRise(clean, cleanToRise)]),
  ];
}
