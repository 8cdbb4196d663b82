import type { ReactElement } from 'react';
import { describeInning, joined } from '../../views/captions.js';
import type { ViewOf } from '../../views/view.js';
import { Board } from '../components/baseball/board.js';
import { GameFrame } from '../components/frame/frame.js';
import { useSession } from '../context.js';
import { isWide } from '../layout.js';

export function BaseballScreen(board: ViewOf<'board'>): ReactElement {
  const { t, size } = useSession();
  const { seen, asking } = board;
  const points =
    seen.points === undefined ? undefined : `${isWide(size) ? `${t.baseball.points} ` : ''}◆ ${seen.points}`;
  return (
    <GameFrame
      seen={seen}
      badge={joined(describeInning(seen, t), points)}
      isFull
      hasField={asking.for === 'guess'}
    >
      <Board key={seen.id} {...board} />
    </GameFrame>
  );
}
