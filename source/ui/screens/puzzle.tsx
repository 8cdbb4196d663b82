import type { ReactElement } from 'react';
import type { PuzzleView, SolutionView } from '../../views/puzzle.js';
import { Board } from '../components/board.js';
import { ClueList } from '../components/clue-list.js';
import { Frame } from '../components/frame.js';
import { Paragraph } from '../components/paragraph.js';
import { useSession } from '../context.js';

export function Puzzle({ board }: PuzzleView): ReactElement {
  const { t } = useSession();
  return (
    <Frame title={board?.title ?? t.coach.puzzle} hasField={board?.asking.for === 'guess'}>
      {board ? <Board key={board.seen.id} {...board} /> : <Paragraph>{t.coach.making}</Paragraph>}
    </Frame>
  );
}

export function Solution({ title, seen, advice, answer }: SolutionView): ReactElement {
  const { t } = useSession();
  return (
    <Frame title={title}>
      <ClueList seen={seen} />
      <Paragraph>{advice ?? t.coach.answerIs(answer)}</Paragraph>
    </Frame>
  );
}
