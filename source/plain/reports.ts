// The screens that are only read.
import { bridgeMap } from '../engines/bridge.js';
import type { Seen, SeenBoard } from '../machine/seen.js';
import type { Analysis, DayResult } from '../machine/state.js';
import { grouped } from '../text/format.js';
import type { Messages } from '../text/index.js';
import {
  describeClue,
  describeEnd,
  describeEntry,
  describeGame,
  describeScore,
  describeStanding,
  joined,
  numberClues,
} from '../views/captions.js';
import { coachCrossing, concludeOn, describeAdvice, describeFall, describeGrade } from '../views/coaching.js';
import { shareLines } from '../views/share.js';
import { summarise } from '../views/summary.js';
import type { ViewOf } from '../views/view.js';

const indent = (line: string): string => `  ${line}`;

function reportEnd(seen: Seen, t: Messages): string[] {
  if (seen.game === 'bridge') {
    const { final, success, total } = t.bridge;
    return [
      final,
      ...bridgeMap(seen.path, seen.fallen),
      '',
      success(seen.outcome === 'won'),
      total(seen.attempts),
    ];
  }
  // The winning guess has had its "correct" already.
  const end = seen.rival || seen.outcome !== 'won' ? [describeEnd(seen, t)] : [];
  return [...end, joined(t.baseball.secretWas(`${seen.secret}`), describeScore(seen, t))];
}

const reportDay = ({ streak, standings }: DayResult, t: Messages): string[] => [
  ...(streak > 0 ? [t.games.streak(streak)] : []),
  ...(standings.length > 0 ? [t.games.leaderboard] : []),
  ...standings.map((standing) => indent(describeStanding(standing, t).join(': '))),
  t.games.tomorrow,
];

export const reportResult = ({ seen, day }: ViewOf<'result'>, t: Messages): string[] => [
  ...reportEnd(seen, t),
  ...(day ? reportDay(day, t) : []),
  '',
  ...shareLines(seen, t),
  '',
];

function reportSteps({ clues, outcome }: SeenBoard, analysis: Analysis, t: Messages): string[] {
  const steps = numberClues(clues).flatMap(({ clue, attempt }, index) => {
    const { before = 0, after = 0, grade } = analysis.steps[index] ?? {};
    const details = [
      `${t.analysis.possible}: ${grouped(before)} -> ${grouped(after)}`,
      ...(grade ? [describeGrade(grade, t), ...describeAdvice(grade, clues, t)] : []),
    ];
    return [(grade ? `#${attempt} ` : '') + describeClue(clue, t), ...details.map(indent)];
  });
  return [...steps, ...concludeOn(analysis, outcome, t)];
}

export function reportAnalysis({ seen, number, analysis }: ViewOf<'analysis'>, t: Messages): string[] {
  const title = joined(number !== undefined && t.analysis.game(number), describeGame(seen, t));
  if (seen.game === 'baseball') {
    return [title, ...reportEnd(seen, t), ...(analysis ? reportSteps(seen, analysis, t) : [])];
  }
  const { falls, conclusion } = coachCrossing(seen, t);
  return [title, ...reportEnd(seen, t), ...falls.map((fall) => describeFall(fall, t)), ...conclusion];
}

export function reportHistory({ page, statistics }: ViewOf<'history'>, t: Messages): string[] {
  const { history } = t;
  const finished = page.entries
    .slice(page.unfinished)
    .reverse()
    .flatMap((entry) => [history.line(entry.number ?? 0, entry.attempts), indent(describeEntry(entry, t))]);
  const unfinished = page.entries
    .slice(0, page.unfinished)
    .map((entry, index) =>
      indent(`c ${index + 1}: ${joined(describeEntry(entry, t), t.games.attempts(entry.attempts))}`),
    );
  const summaries = statistics.flatMap((statistic) => {
    const { title, record, scores, histogram, recent, trend } = summarise(statistic, t);
    const wins = histogram.map(({ label, games }) => history.wins(label, games));
    const lately = recent.length > 0 && joined(`${history.recent}: ${recent.join(' ')}`, trend);
    return [
      title,
      ...[joined(record, scores), ...wins, lately].flatMap((line) => (line ? indent(line) : [])),
    ];
  });
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', title, ...lines] : [];
  return [
    ...(finished.length > 0 ? finished : [history.empty]),
    ...section(history.unfinished, unfinished),
    ...section(history.statistics, summaries),
  ];
}

export function reportHelp({ topic }: ViewOf<'help'>, { help }: Messages): string[] {
  const { rules, keys } = help.pages[topic];
  return [
    ...rules,
    ...[...keys, ...help.everywhereInPlain].map(([key, meaning]) => indent(`${key}: ${meaning}`)),
  ];
}
