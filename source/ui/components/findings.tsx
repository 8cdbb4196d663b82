// The rows of an analysis.
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { countSecrets } from '../../engines/baseball.js';
import { numberClues } from '../../machine/captions.js';
import {
  coachCrossing,
  concludeOn,
  describeAdvice,
  describeFall,
  describeGrade,
} from '../../machine/coaching.js';
import type { SeenBoard, SeenBridge } from '../../machine/seen.js';
import type { Analysis } from '../../machine/state.js';
import type { ReviewStep } from '../../solver/review.js';
import { bar, grouped } from '../../text/format.js';
import type { Text as Words } from '../../text/index.js';
import { narrowest } from '../layout.js';
import { theme } from '../theme.js';
import { mapRows } from './bridge-map.js';
import { ClueRow } from './clue-row.js';
import { blankRow, prose } from './prose.js';

export type Findings = { readonly moves: readonly ReactElement[]; readonly conclusion: readonly string[] };

const indent = 6;
const countsWidth = ' 15,120 → 15,120'.length;
const gradeWidth = 'skill ~100 · luck 100'.length;

/** On a logarithmic scale, or every bar after the first would be a sliver. */
function Possible({ step, size, width }: { step: ReviewStep; size: number; width: number }): ReactElement {
  const blocks = (count: number): string =>
    bar(Math.log(count + 1) / Math.log(countSecrets(size) + 1), width - indent - countsWidth);
  return (
    <Text>
      <Text {...theme.accent}>
        {' '.repeat(indent) + blocks(step.after).padEnd(blocks(step.before).length, '░')}
      </Text>
      {` ${grouped(step.before)} → ${grouped(step.after)}`}
    </Text>
  );
}

export function baseballFindings(
  seen: SeenBoard,
  analysis: Analysis | undefined,
  width: number,
  t: Words,
): Findings {
  const gradeIsBeside = width >= narrowest + gradeWidth;
  const moves = numberClues(seen.clues).flatMap((numbered, index) => {
    const step = analysis?.steps[index];
    const grade = step?.grade ? describeGrade(step.grade, t) : '';
    const advice = step?.grade ? describeAdvice(step.grade, seen.clues, t) : [];
    return [
      <Box key="clue">
        <Box width={narrowest}>
          <ClueRow {...numbered} t={t} />
        </Box>
        {gradeIsBeside && <Text>{grade}</Text>}
      </Box>,
      ...(step ? [<Possible key="bar" step={step} size={seen.size} width={width} />] : []),
      ...(grade && !gradeIsBeside ? prose(grade, width, {}, indent) : []),
      ...advice.flatMap((line) => prose(line, width, theme.muted, indent)),
    ];
  });
  return { moves, conclusion: analysis ? concludeOn(analysis, t) : [] };
}

export function bridgeFindings(seen: SeenBridge, width: number, t: Words): Findings {
  const { falls, conclusion } = coachCrossing(seen, t);
  const fallRows = falls.flatMap((fall) => prose(describeFall(fall, t), width, fall.slip ? theme.error : {}));
  return {
    moves: [...mapRows(seen, width), ...(falls.length > 0 ? [blankRow] : []), ...fallRows],
    conclusion,
  };
}
