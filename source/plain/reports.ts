// The screens that are only read.
import { bridgeMap } from '../engines/bridge.js';
import {
  describeClue,
  describeEnd,
  describeEntry,
  describeGame,
  describeScore,
  describeStanding,
  joined,
  numberClues,
} from '../machine/captions.js';
import {
  coachCrossing,
  concludeOn,
  describeAdvice,
  describeFall,
  describeGrade,
} from '../machine/coaching.js';
import type { Seen, SeenBoard } from '../machine/seen.js';
import { shareLines } from '../machine/share.js';
import type { Analysis, DayResult } from '../machine/state.js';
import { summarise } from '../machine/summary.js';
import type { ViewOf } from '../machine/view.js';
import { grouped } from '../text/format.js';
import type { Text } from '../text/index.js';

const indent = (line: string): string => `  ${line}`;

function reportEnd(seen: Seen, t: Text): string[] {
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

const reportDay = ({ streak, standings }: DayResult, t: Text): string[] => [
  ...(streak > 0 ? [t.games.streak(streak)] : []),
  ...(standings.length > 0 ? [t.games.leaderboard] : []),
  ...standings.map((standing) => indent(describeStanding(standing, t).join(': '))),
  t.games.tomorrow,
];

export const reportResult = ({ seen, day }: ViewOf<'result'>, t: Text): string[] => [
  ...reportEnd(seen, t),
  ...(day ? reportDay(day, t) : []),
  '',
  ...shareLines(seen, t),
  '',
];

function reportSteps({ clues, outcome }: SeenBoard, analysis: Analysis, t: Text): string[] {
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

export function reportAnalysis({ seen, number, analysis }: ViewOf<'analysis'>, t: Text): string[] {
  const title = joined(number !== undefined && t.analysis.game(number), describeGame(seen, t));
  if (seen.game === 'baseball') {
    return [title, ...reportEnd(seen, t), ...(analysis ? reportSteps(seen, analysis, t) : [])];
  }
  const { falls, conclusion } = coachCrossing(seen, t);
  return [title, ...reportEnd(seen, t), ...falls.map((fall) => describeFall(fall, t)), ...conclusion];
}

export function reportHistory({ page, statistics }: ViewOf<'history'>, t: Text): string[] {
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

export function reportHelp({ topic }: ViewOf<'help'>, { help }: Text): string[] {
  const { rules, keys } = help.pages[topic];
  return [
    ...rules,
    ...[...keys, ...help.everywhereInPlain].map(([key, meaning]) => indent(`${key}: ${meaning}`)),
  ];
}
