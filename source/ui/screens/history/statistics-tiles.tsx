import type { Overview, Rivalry, Statistic } from '../../../machine/records.js';
import { grouped } from '../../../text/format.js';
import type { Messages } from '../../../text/index.js';
import { tableLines } from '../../../text/table.js';
import {
  describeOpponent,
  describePuzzleLevel,
  describeSkills,
  describeSolvedDays,
  describeStreaks,
  hasPuzzles,
  skillTitle,
} from '../../../views/history/overview.js';
import { summariseStatistic } from '../../../views/history/statistics.js';
import { histogramLines, percentChart, sparkline } from '../../components/charts.js';
import { Starred } from '../../components/daily/standings.js';
import { textLines } from '../../components/text/lines.js';
import { clamp, fitNames, padded, widthOf, wrap } from '../../layout.js';
import { paint, theme } from '../../theme.js';
import { calendarLines } from './calendar.js';
import type { Tile } from './tiles.js';

/** A tile with nothing to show yet says what would fill it. */
type Topic = Tile & { readonly isEmpty?: boolean };

const emptyTile = ({ title, empty }: { title: string; empty: string }): Topic => ({
  title,
  isEmpty: true,
  lines: (width) => textLines(empty, width, theme.muted),
});

function summaryTile(statistic: Statistic, t: Messages): Topic {
  const { title, record, scores, histogram, recent, trend = '' } = summariseStatistic(statistic, t);
  return {
    title,
    lines: (width) => [
      ...wrap(record, width),
      ...(scores ? [...wrap(scores, width), ...textLines(t.history.histogram, width, theme.muted)] : []),
      ...histogramLines(histogram, width),
      ...(recent.length > 1 ? wrap(`${t.history.recent} ${sparkline(recent)} ${trend}`, width) : []),
    ],
  };
}

function dailyTile({ daily }: Overview, t: Messages): Topic {
  if (daily.days.length === 0) return emptyTile(t.statistics.daily);
  return {
    title: t.statistics.daily.title,
    badge: describeSolvedDays(daily, t),
    lines: (width) => [
      <Starred key="streaks">{describeStreaks(daily, t)}</Starred>,
      ...calendarLines(daily, width, t),
    ],
  };
}

function skillTile(overview: Overview, t: Messages): Topic {
  const skills = overview.skills.values;
  if (skills.length === 0) return emptyTile(t.statistics.skill);
  return {
    title: skillTitle(overview.skills, t),
    badge: t.statistics.skill.games(skills.length),
    lines(width, height) {
      const figures = wrap(describeSkills(skills, t), width);
      return [...figures, ...percentChart(skills, width, clamp(height - figures.length, 5, 15))];
    },
  };
}

function puzzlesTile(overview: Overview, t: Messages): Topic {
  if (!hasPuzzles(overview)) return emptyTile(t.statistics.puzzles);
  const { title, columns } = t.statistics.puzzles;
  const rows = overview.puzzles.levels.map(({ level, played, solved, clean }) => [
    t.coach.levels[level],
    ...[played, solved, clean].map(grouped),
  ]);
  const [heading = '', ...table] = tableLines([['', ...columns], ...rows], [0]);
  return {
    title,
    lines: (width) => [
      ...describePuzzleLevel(overview, t).flatMap((line) => wrap(line, width)),
      '',
      ...textLines(heading, width, theme.muted),
      ...table,
    ],
  };
}

/** A bar of wins, draws and losses, which differ in height as well as in colour. */
function recordBar({ won, drawn, lost }: Rivalry, width: number): string {
  const upTo = (games: number): number => Math.round((width * games) / (won + drawn + lost));
  return [
    paint(theme.safe, '▆'.repeat(upTo(won))),
    paint(theme.muted, '▃'.repeat(upTo(won + drawn) - upTo(won))),
    paint(theme.out, '▁'.repeat(width - upTo(won + drawn))),
  ].join('');
}

const mostNameColumns = 20;

function rivalsTile({ rivalries }: Overview, t: Messages): Topic {
  if (rivalries.length === 0) return emptyTile(t.statistics.rivals);
  const fit = fitNames(
    rivalries.map((rivalry) => describeOpponent(rivalry, t)),
    mostNameColumns,
  );
  const rows = rivalries.map((rivalry) => ({
    rivalry,
    name: fit(describeOpponent(rivalry, t)),
    record: `${rivalry.won}-${rivalry.drawn}-${rivalry.lost}`,
  }));
  const [names, records] = [widthOf(rows.map(({ name }) => name)), widthOf(rows.map(({ record }) => record))];
  return {
    title: t.statistics.rivals.title,
    badge: t.statistics.rivals.columns,
    lines: (width) =>
      rows.map(({ rivalry, name, record }) =>
        [
          padded(name, names),
          recordBar(rivalry, Math.max(0, width - names - records - 2)),
          record.padStart(records),
        ].join(' '),
      ),
  };
}

export const statisticsTiles = (
  statistics: readonly Statistic[],
  overview: Overview,
  t: Messages,
): Topic[] => [
  ...[dailyTile, skillTile, puzzlesTile, rivalsTile].map((tile) => tile(overview, t)),
  ...statistics.map((each) => summaryTile(each, t)),
];
