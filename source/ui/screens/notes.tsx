import type { ReactElement } from 'react';
import { allDigits } from '../../engines/baseball.js';
import type { ViewOf } from '../../views/view.js';
import { BoardFrame } from '../components/board-frame.js';
import type { Cell } from '../components/notes-grid.js';
import { useSession } from '../context.js';
import { useKey, useKeys } from '../hooks/use-keys.js';
import { useRemembered } from '../hooks/use-remembered.js';
import { clamp } from '../layout.js';

export function Notes({ seen }: ViewOf<'board'>): ReactElement {
  const { t, send } = useSession();
  const [cursor, setCursor] = useRemembered<Cell>(`notes ${seen.id}`, { position: 1, digit: 1 });
  const move = (down: number, right: number): void =>
    setCursor({
      position: clamp(cursor.position + down, 1, seen.size),
      digit: clamp(cursor.digit + right, 1, allDigits.length),
    });
  const mark = (): void => send({ type: 'mark', ...cursor });

  useKey((key) => /^[1-9]$/.test(key) && send({ type: 'mark', digit: Number(key) }));
  useKeys({
    up: () => move(-1, 0),
    down: () => move(1, 0),
    left: () => move(0, -1),
    right: () => move(0, 1),
    enter: mark,
    ' ': mark,
    tab: () => send({ type: 'tab' }),
  });

  const hints = [
    { keys: '←↑↓→', does: t.keys.move, isSpare: true },
    { keys: 'Enter', does: t.keys.mark },
    { keys: '1-9', does: t.keys.ruleOut },
  ];
  return <BoardFrame seen={seen} hints={hints} notesCursor={cursor} />;
}
