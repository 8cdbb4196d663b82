import type { Standing } from '../machine/records.js';
import type { DayResult } from '../machine/state.js';
import type { Messages } from '../text/index.js';
import { joined } from '../views/captions.js';
import { describeDate, describeOutlook, describeTotal } from '../views/daily.js';

const leaders = 10;

const standingLine = ({ rank, name, you, attempts, spent }: Standing, t: Messages): string =>
  `  ${rank}. ${joined(name, you && t.games.you)}: ${t.daily.standing(attempts, spent)}`;

export const reportLeaderboard = (day: DayResult, t: Messages): string[] => [
  joined(t.games.leaderboard, describeDate(day, t)),
  ...day.standings.map((standing) => standingLine(standing, t)),
  describeTotal(day, t),
];

/** What a daily adds to its result: the streak, and the leaders with the player. */
export function reportDay(day: DayResult, t: Messages): string[] {
  const shown = day.standings.filter(({ you }, index) => index < leaders || you);
  const board = [t.games.leaderboard, ...shown.map((each) => standingLine(each, t)), describeTotal(day, t)];
  return [
    ...(day.streak > 0 ? [t.games.streak(day.streak)] : []),
    ...(shown.length > 0 ? board : []),
    ...describeOutlook(day, t),
  ];
}
