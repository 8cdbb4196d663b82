import type { ReactElement } from 'react';
import { markAt, marks } from '../../../machine/baseball/notes.js';
import { joined } from '../../../views/captions.js';
import type { SolutionView } from '../../../views/puzzle.js';
import { Secret } from '../../components/baseball/baseball-end.js';
import { ScreenFrame } from '../../components/frame/frame.js';
import { Status } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { hasPanels } from '../../layout.js';
import { theme } from '../../theme.js';
import { Desk, type Said } from './desk.js';

/** The result of a puzzle, and then its solution a step at a time, with the cards turning as digits are placed. */
export function Solution(solution: SolutionView): ReactElement {
  const { title, seen, outcome, answer, progress, step, steps, advice, pointed, highlighted } = solution;
  const { t, size } = useSession();
  const { coach } = t;
  const isRoomy = hasPanels(size);
  const placed = [...answer].map((digit, place) =>
    markAt(seen.notes, seen.rules, place + 1, Number(digit)) === marks.sure ? digit : ' ',
  );
  const isCheered = step === 0 && outcome !== 'missed';
  const headline = isCheered ? `★ ${coach.outcomes[outcome]} ★` : coach.outcomes[outcome];
  const result: Said[] = [
    ...(isRoomy ? [] : [{ text: headline, style: theme.heading }]),
    { text: coach.answerIs(answer) },
    { text: progress },
    { text: coach.walk(steps.length), style: theme.heading },
  ];
  const stepOf = coach.stepOf(step, steps.length);
  return (
    <ScreenFrame title={step > 0 && !isRoomy ? joined(stepOf, title) : title} isFull>
      <Desk
        {...{ seen, pointed, highlighted }}
        top={<Secret seen={{ ...seen, secret: placed.join(''), outcome: isCheered ? 'won' : undefined }} />}
        status={isRoomy && <Status style={theme.heading}>{headline}</Status>}
        saidTitle={step > 0 ? stepOf : coach.title}
        said={advice ? [{ text: advice }] : result}
      />
    </ScreenFrame>
  );
}
