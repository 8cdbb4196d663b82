// The lines of an analysis.
import { countSecrets } from '../../engines/baseball.js';
import type { SeenBoard, SeenBridge } from '../../machine/seen.js';
import type { Analysis } from '../../machine/state.js';
import type { ReviewStep } from '../../solver/review.js';
import { bar, grouped } from '../../text/format.js';
import type { Messages } from '../../text/index.js';
import { numberClues } from '../../views/captions.js';
import {
  coachCrossing,
  concludeOn,
  describeAdvice,
  describeFall,
  describeGrade,
} from '../../views/coaching.js';
import { narrowest, padded, wrap } from '../layout.js';
import { paint, theme } from '../theme.js';
import { mapLines } from './bridge-map.js';
import { clueLine } from './clue.js';

export type Findings = { readonly moves: readonly string[]; readonly conclusion: readonly string[] };

const indent = ' '.repeat(6);
const countsWidth = ' 15,120 → 15,120'.length;
const gradeWidth = 'skill ~100 · luck 100'.length;

/** On a logarithmic scale, or every bar after the first would be a sliver. */
function possibleLine({ before, after }: ReviewStep, size: number, width: number): string {
  const blocks = (count: number): string =>
    bar(Math.log(count + 1) / Math.log(countSecrets(size) + 1), width - countsWidth);
  return `${paint(theme.accent, blocks(after).padEnd(blocks(before).length, '░'))} ${grouped(before)} → ${grouped(after)}`;
}

export function baseballFindings(
  seen: SeenBoard,
  analysis: Analysis | undefined,
  width: number,
  t: Messages,
): Findings {
  const gradeIsBeside = width >= narrowest + gradeWidth;
  const detailWidth = width - indent.length;
  const moves = numberClues(seen).flatMap(({ clue, attempt }, index) => {
    const line = clueLine(clue, attempt, t);
    const step = analysis?.steps[index];
    if (!step) return [line];
    const grade = step.grade ? describeGrade(step.grade, t) : '';
    const advice = step.grade ? describeAdvice(step.grade, seen.clues, t) : [];
    const details = [
      possibleLine(step, seen.size, detailWidth),
      ...(grade && !gradeIsBeside ? [grade] : []),
      ...advice.flatMap((each) => wrap(each, detailWidth, theme.muted)),
    ];
    return [gradeIsBeside ? padded(line, narrowest) + grade : line, ...details.map((each) => indent + each)];
  });
  return { moves, conclusion: analysis ? concludeOn(analysis, seen.outcome, t) : [] };
}

export function bridgeFindings(seen: SeenBridge, width: number, t: Messages): Findings {
  const { falls, conclusion } = coachCrossing(seen, t);
  const lines = falls.flatMap((fall) =>
    wrap(describeFall(fall, t), width, fall.slip ? theme.error : theme.normal),
  );
  return { moves: [...mapLines(seen, width), ...(falls.length > 0 ? [''] : []), ...lines], conclusion };
}
