// What there is to read about one move, as lines of a given width.

import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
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
import { drawAdvice, wrapAdvice } from '../../components/baseball/advice.js';
import { gauge } from '../../components/charts.js';
import { hangingLines, textLines } from '../../components/text/lines.js';
import { Label } from '../../components/text/text.js';
import { padded, widthOf, wrap } from '../../layout.js';
import { type Style, theme } from '../../theme.js';
import { VerdictBadge } from './rows.js';

/** The advice on a move, the most important first. After the last move comes the advice on the whole game. */
function adviceOn(studied: Studied, index: number, t: Messages): { bold: string[]; plain: string[] } {
  const { seen, analysis } = studied;
  const [clue, step] = [seen.clues.at(index), analysis.steps[index]];
  const unspent = !step || analysis.unspent?.index === index ? describeUnspent(studied, t) : [];
  if (!clue || !step) return { bold: [describeAce(analysis, t)], plain: [sumUp(studied, t), ...unspent] };
  const { lead, reasons } = adviseOn(step, clue, seen.clues, t);
  const praise = verdictAt(step, clue, index) === 'opener' ? t.analysis.opener : t.analysis.noneBetter;
  return { bold: lead.toReversed(), plain: [...(lead.length > 0 ? [] : [praise]), ...reasons, ...unspent] };
}

/** As many whole sentences of advice as fit in `rows`. */
export function adviceLines(
  studied: Studied,
  index: number,
  width: number,
  t: Messages,
  rows = Infinity,
): ReactElement[] {
  const { bold, plain } = adviceOn(studied, index, t);
  const lines: ReactElement[] = [];
  for (const [place, sentence] of [...bold, ...plain].entries()) {
    const more = textLines(sentence, width, place < bold.length ? theme.heading : theme.normal);
    if (lines.length > 0 && lines.length + more.length > rows) break;
    lines.push(...more);
  }
  return lines.slice(0, rows);
}

/** The first reason for a move's verdict, without its figures, which the move's row has. */
export function commentOn({ seen, analysis }: Studied, index: number, t: Messages): string {
  const [clue, step] = [seen.clues.at(index), analysis.steps[index]];
  return (clue && step && adviseOn(step, clue, seen.clues, t).reasons[0]) ?? '';
}

/** A move's grade, such as `★ best  skill 100 · luck 50`. The Ace's game has none. */
export function gradeLine({ seen, analysis }: Studied, index: number, t: Messages): ReactNode {
  const [clue, step] = [seen.clues.at(index), analysis.steps[index]];
  if (!clue || !step) return undefined;
  return (
    <Text>
      <VerdictBadge verdict={verdictAt(step, clue, index)} />
      {`  ${describeGrade(step.grade, t)}`}
    </Text>
  );
}

export function reasonLines(
  { reasons }: KnownBeforeMove,
  index: number,
  width: number,
  t: Messages,
): ReactNode[] {
  if (reasons.length === 0)
    return wrap(index === 0 ? t.analysis.nothingKnown : t.analysis.nothingDeduced, width);
  return reasons.flatMap((reason, number) => {
    const [first = '', ...supposing] = reason.split('\n');
    const apart = supposing.flatMap((line) => wrapAdvice(line, width - 3));
    return [
      ...hangingLines(`${number + 1}`, theme.muted, 3, first, width),
      ...drawAdvice(apart.map(({ margin, text }) => ({ margin: `   ${margin}`, text }))),
    ];
  });
}

/** How many answers were left and, if they were few, which. */
export const answerLines = (
  { answers }: KnownBeforeMove,
  count: number,
  width: number,
  t: Messages,
): ReactNode[] => [
  ...textLines(t.analysis.answersLeft(count), width, theme.heading),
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

function sideBySide(columns: readonly (readonly string[])[], width: number, style?: Style): ReactNode[] {
  return Array.from({ length: Math.max(...columns.map((column) => column.length)) }, (_, row) =>
    columns.map((column, side) => (
      <Label key={side} width={width + 2} style={style}>
        {column[row]}
      </Label>
    )),
  );
}

/** For each reply, how many answers would give it: to the move played and, on the same scale, to the better one. */
export function splitLines(
  { seen, analysis }: Studied,
  index: number,
  width: number,
  t: Messages,
): ReactNode[] {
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
  const titles = sides.map(({ title }) => wrap(title, each));
  const bars = sides.map((side) => splitColumn(side.split, most, each, side.style));
  return [...sideBySide(titles, each, theme.heading), ...sideBySide(bars, each)];
}
