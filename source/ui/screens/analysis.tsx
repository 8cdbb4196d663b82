import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { countSecrets } from '../../engines/baseball.js';
import { describeGame, describeScore, joined, numberClues } from '../../machine/captions.js';
import {
  coachCrossing,
  concludeOn,
  describeAdvice,
  describeFall,
  describeGrade,
} from '../../machine/coaching.js';
import type { SeenBoard, SeenBridge } from '../../machine/seen.js';
import type { Analysis as Findings } from '../../machine/state.js';
import type { ViewOf } from '../../machine/view.js';
import type { ReviewStep } from '../../solver/review.js';
import type { Size } from '../../terminal/connection.js';
import { bar, grouped } from '../../text/format.js';
import type { Text as Words } from '../../text/index.js';
import { mapRows } from '../components/bridge-map.js';
import { ClueRow } from '../components/clue-row.js';
import { Frame } from '../components/frame.js';
import { scrollHint } from '../components/hints.js';
import { blankRow, prose } from '../components/prose.js';
import { Scroll } from '../components/scroll.js';
import { usePlay } from '../context.js';
import { useAnswerKeys, useKeys } from '../hooks/use-keys.js';
import { isTall, isWide, narrowest, readableWidth } from '../layout.js';
import { theme } from '../theme.js';

const indent = 6;

/** On a logarithmic scale, or every bar after the first would be a sliver. */
function Possible({ step, size, width }: { step: ReviewStep; size: number; width: number }): ReactElement {
  const blocks = (count: number): string =>
    bar(Math.log(count + 1) / Math.log(countSecrets(size) + 1), width);
  return (
    <Text>
      <Text {...theme.accent}>
        {' '.repeat(indent) + blocks(step.after).padEnd(blocks(step.before).length, '░')}
      </Text>
      {` ${grouped(step.before)} → ${grouped(step.after)}`}
    </Text>
  );
}

function baseballRows(seen: SeenBoard, findings: Findings | undefined, room: Size, t: Words): ReactElement[] {
  const width = readableWidth(room);
  const steps = numberClues(seen.clues).flatMap((numbered, index) => {
    const step = findings?.steps[index];
    const grade = step?.grade ? describeGrade(step.grade, t) : '';
    const advice = step?.grade ? describeAdvice(step.grade, seen.clues, t) : [];
    return [
      <Box key="clue">
        <Box width={narrowest}>
          <ClueRow {...numbered} />
        </Box>
        {isWide(room) && <Text>{grade}</Text>}
      </Box>,
      ...(step ? [<Possible key="bar" step={step} size={seen.size} width={width - indent - 16} />] : []),
      ...(grade && !isWide(room) ? prose(grade, width, {}, indent) : []),
      ...advice.flatMap((line) => prose(line, width, {}, indent)),
    ];
  });
  const conclusion = findings ? concludeOn(findings, t).flatMap((line) => prose(line, width)) : [];
  return [...steps, blankRow, ...conclusion];
}

function bridgeRows(seen: SeenBridge, room: Size, t: Words): ReactElement[] {
  const width = readableWidth(room);
  const { falls, conclusion } = coachCrossing(seen, t);
  return [
    ...mapRows(seen, width),
    blankRow,
    ...falls.flatMap((fall) => prose(describeFall(fall, t), width, fall.slip ? theme.out : {})),
    ...(falls.length > 0 ? [blankRow] : []),
    ...conclusion.flatMap((line) => prose(line, width)),
  ];
}

/** A game's moves are there at once. What the solver makes of them joins them when it is ready. */
export function Analysis({ seen, number, progress, analysis }: ViewOf<'analysis'>): ReactElement {
  const { t, answer } = usePlay();
  useAnswerKeys();
  useKeys({ enter: () => answer('s') });
  const title = joined(
    number ? t.analysis.game(number) : t.games.analysis,
    describeGame(seen, t, t.games.shortNames),
  );
  const isWorking = seen.game === 'baseball' && !analysis;

  function draw(room: Size): ReactElement {
    const width = readableWidth(room);
    const margin = isTall(room) ? 1 : 0;
    const secret = (seen.game === 'bridge' ? t.bridge.wholeBridge : t.baseball.secretWas)(`${seen.secret}`);
    const rows = [
      ...prose(
        joined(seen.outcome && t.games.outcomes[seen.outcome], describeScore(seen, t)),
        width,
        theme.heading,
      ),
      ...prose(secret, width),
      ...(isWorking
        ? prose(`${t.analysis.working} ${bar(progress, 16).padEnd(16, '░')}`, width, theme.accent)
        : [blankRow]),
      ...(seen.game === 'bridge' ? bridgeRows(seen, room, t) : baseballRows(seen, analysis, room, t)),
    ];
    return (
      <Box height={room.rows} paddingTop={margin}>
        <Scroll rows={rows} width={width} mostRows={room.rows - margin} />
      </Box>
    );
  }

  const hints = [scrollHint(t), { keys: 's', does: t.games.share.toLowerCase(), isSpare: true }];
  return (
    <Frame title={title} hints={hints} escape="back">
      {draw}
    </Frame>
  );
}
