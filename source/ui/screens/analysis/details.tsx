// What there is to read about one move, as lines of a given width.
import type { Split } from '../../../solver/analysis/review.js';
import { grouped } from '../../../text/format.js';
import type { Messages } from '../../../text/index.js';
import {
  adviseOn,
  describeGrade,
  nameAnswer,
  nameClue,
  nameMove,
  verdictAt,
} from '../../../views/analysis/grades.js';
import type { KnownBeforeMove, Studied } from '../../../views/analysis/study.js';
import { describeAce, describeUnspent, sumUp } from '../../../views/analysis/summary.js';
import { padded, widthOf, wrap } from '../../layout.js';
import { paint, type Style, theme } from '../../theme.js';
import { gauge, verdictBadge } from './rows.js';

/** Sentences with their styles, the most important first. After the last move come the game's own. */
function adviceOn(studied: Studied, index: number, t: Messages): [string, Style][] {
  const { seen, analysis } = studied;
  const styled = (style: Style, sentences: readonly string[]): [string, Style][] =>
    sentences.map((sentence) => [sentence, style]);
  const [clue, step] = [seen.clues.at(index), analysis.steps[index]];
  if (!clue || !step) {
    return [
      ...styled(theme.heading, [describeAce(analysis, t)]),
      ...styled(theme.normal, [sumUp(studied, t), ...describeUnspent(studied, t)]),
    ];
  }
  const { lead, reasons } = adviseOn(step, clue, seen.clues, t);
  const praise = verdictAt(step, clue, index) === 'opener' ? t.analysis.opener : t.analysis.noneBetter;
  return [
    ...styled(theme.heading, lead.toReversed()),
    ...styled(theme.normal, lead.length > 0 ? reasons : [praise, ...reasons]),
    ...styled(theme.normal, analysis.unspent?.index === index ? describeUnspent(studied, t) : []),
  ];
}

/** As many whole sentences as fit in `rows`. */
export function adviceLines(
  studied: Studied,
  index: number,
  width: number,
  t: Messages,
  rows = Infinity,
): string[] {
  const lines: string[] = [];
  for (const [sentence, style] of adviceOn(studied, index, t)) {
    const more = wrap(sentence, width, style);
    if (lines.length > 0 && lines.length + more.length > rows) break;
    lines.push(...more);
  }
  return lines.slice(0, rows);
}

/** The first reason for a move's verdict, without its figures, which the move's row has. */
export function commentLines(
  { seen, analysis }: Studied,
  index: number,
  width: number,
  t: Messages,
): string[] {
  const [clue, step] = [seen.clues.at(index), analysis.steps[index]];
  const [reason] = clue && step ? adviseOn(step, clue, seen.clues, t).reasons : [];
  return reason ? wrap(reason, width) : [];
}

/** Such as `★ best  skill 100 · luck 50`. */
export function gradeLine({ seen, analysis }: Studied, index: number, t: Messages): string | undefined {
  const [clue, step] = [seen.clues.at(index), analysis.steps[index]];
  return clue && step && `${verdictBadge(verdictAt(step, clue, index), t)}  ${describeGrade(step.grade, t)}`;
}

export function reasonLines(
  { reasons }: KnownBeforeMove,
  index: number,
  width: number,
  t: Messages,
): string[] {
  if (reasons.length === 0)
    return wrap(index === 0 ? t.analysis.nothingKnown : t.analysis.nothingDeduced, width);
  return reasons.flatMap((reason, number) =>
    wrap(reason, width - 3).map(
      (line, row) => paint(theme.muted, padded(row ? '' : `${number + 1}`, 3)) + line,
    ),
  );
}

/** How many answers were left and, if they were few, which. */
export const answerLines = (
  { answers }: KnownBeforeMove,
  count: number,
  width: number,
  t: Messages,
): string[] => [
  paint(theme.heading, t.analysis.answersLeft(count)),
  ...(answers ? wrap(answers.join(' '), width) : []),
];

function splitColumn(split: Split, most: number, width: number, style: Style): string[] {
  const names = split.map(({ answer }) => nameAnswer(answer));
  const [nameWidth, countWidth] = [widthOf(names), grouped(most).length];
  const room = width - nameWidth - countWidth - 2;
  return split.map(
    ({ count }, row) =>
      `${padded(names[row] ?? '', nameWidth)} ${grouped(count).padStart(countWidth)} ${gauge(count / most, room, style, 0)}`,
  );
}

function sideBySide(columns: readonly (readonly string[])[], width: number): string[] {
  const length = Math.max(...columns.map((column) => column.length));
  return Array.from({ length }, (_, row) =>
    columns
      .map((column) => padded(column[row] ?? '', width))
      .join('  ')
      .trimEnd(),
  );
}

/** For each reply, how many answers would give it: to the move played and, on the same scale, to the better one. */
export function splitLines({ seen, analysis }: Studied, index: number, width: number, t: Messages): string[] {
  const [clue, step] = [seen.clues.at(index), analysis.steps[index]];
  if (!clue || !step) return [];
  const { split, betterSplit, grade } = step;
  const sides = [{ title: `${t.analysis.yours} ${nameClue(clue, t)}`, split, style: theme.muted as Style }];
  if (grade.better && betterSplit) {
    const title = `${t.analysis.theBetter} ${nameMove(grade.better.guess, t)}`;
    sides.push({ title, split: betterSplit, style: theme.accent });
  }
  const each = Math.floor((width + 2) / sides.length) - 2;
  const most = Math.max(...sides.map((side) => side.split[0]?.count ?? 1));
  return [
    ...sideBySide(
      sides.map(({ title }) => wrap(title, each, theme.heading)),
      each,
    ),
    ...sideBySide(
      sides.map((side) => splitColumn(side.split, most, each, side.style)),
      each,
    ),
  ];
}
