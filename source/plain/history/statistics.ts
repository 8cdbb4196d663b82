import type { Overview, Rivalry, Statistic } from '../../machine/records.js';
import type { Messages } from '../../text/index.js';
import { joined } from '../../views/captions.js';
import {
  describeOpponent,
  describePuzzleLevel,
  describeSkills,
  describeSolvedDays,
  describeStreaks,
  hasPuzzles,
  skillTitle,
} from '../../views/history/overview.js';
import { summariseStatistic } from '../../views/history/statistics.js';
import { indent } from '../page.js';

const mostDays = 14;

const section = (title: string, lines: readonly (string | false)[]): string[] => [
  title,
  ...lines.flatMap((line) => (line ? indent(line) : [])),
];

function statisticLines(statistic: Statistic, t: Messages): string[] {
  const { title, record, scores, histogram, recent, trend } = summariseStatistic(statistic, t);
  const wins = histogram.map(({ label, games }) => t.history.wins(label, games));
  const lately = recent.length > 0 && joined(`${t.history.recent}: ${recent.join(' ')}`, trend);
  return section(title, [joined(record, scores), ...wins, lately]);
}

function dailyLines({ daily }: Overview, t: Messages): string[] {
  if (daily.days.length === 0) return [];
  const { title, results } = t.statistics.daily;
  return section(title, [
    joined(describeStreaks(daily, t), describeSolvedDays(daily, t)),
    ...daily.days.slice(-mostDays).map(({ day, result }) => `${day}: ${results[result]}`),
  ]);
}

function skillLines({ skills }: Overview, t: Messages): string[] {
  if (skills.values.length === 0) return [];
  return section(skillTitle(skills, t), [
    describeSkills(skills.values, t),
    `${t.history.recent}: ${skills.values.join(' ')}`,
  ]);
}

function puzzleLines(overview: Overview, t: Messages): string[] {
  if (!hasPuzzles(overview)) return [];
  const { title, record } = t.statistics.puzzles;
  return section(title, [
    joined(...describePuzzleLevel(overview, t)),
    ...overview.puzzles.levels.map(
      ({ level, played, solved, clean }) =>
        played > 0 && `${t.coach.levels[level]}: ${record(played, solved, clean)}`,
    ),
  ]);
}

function rivalLines({ rivalries }: Overview, t: Messages): string[] {
  if (rivalries.length === 0) return [];
  const { title, record } = t.statistics.rivals;
  const line = (each: Rivalry) => `${describeOpponent(each, t)}: ${record(each.won, each.drawn, each.lost)}`;
  return section(title, rivalries.map(line));
}

export function statisticsLines(
  statistics: readonly Statistic[],
  overview: Overview | undefined,
  t: Messages,
): string[] {
  const lines = [
    ...statistics.flatMap((each) => statisticLines(each, t)),
    ...[dailyLines, skillLines, puzzleLines, rivalLines].flatMap((linesOf) =>
      overview ? linesOf(overview, t) : [],
    ),
  ];
  return lines.length > 0 ? ['', t.history.statistics, ...lines] : [];
}
