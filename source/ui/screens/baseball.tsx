import type { ReactElement } from 'react';
import type { ViewOf } from '../../views/view.js';
import { Board } from '../components/baseball/board.js';
import { GameFrame } from '../components/frame/frame.js';
import { useSession } from '../context.js';
import { isWide } from '../layout.js';

export function BaseballScreen(board: ViewOf<'board'>): ReactElement {
  const { t, size } = useSession();
  const { seen, asking } = board;
  const badge =
    seen.points === undefined ? undefined : `${isWide(size) ? `${t.baseball.points} ` : ''}◆ ${seen.points}`;
  return (
    <GameFrame seen={seen} badge={badge} isFull hasField={asking.for === 'guess'}>
      <Board key={seen.id} {...board} />
    </GameFrame>
  );
}
