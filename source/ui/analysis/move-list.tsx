import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBoard } from '../../machine/seen.js';
import type { Analysis } from '../../solver/analysis.js';
import { Viewport } from '../components/viewport.js';
import { useSession } from '../context.js';
import { asArrow, useKey } from '../hooks/use-keys.js';
import { useRows } from '../hooks/use-rows.js';
import { windowStart } from '../layout.js';
import { paint, theme } from '../theme.js';
import { moveRows } from './rows.js';

type Props = {
  readonly seen: SeenBoard;
  readonly analysis?: Analysis;
  readonly cursor: number;
  readonly width: number;
};

/** A game's moves, and after them a row for the Ace's game. The machine holds the cursor. */
export function MoveList(list: Props): ReactElement {
  const { seen, cursor, width } = list;
  const { t, send } = useSession();
  const total = seen.clues.length + 1;
  const rows = useRows(total);
  const { height } = rows;
  const start = windowStart(cursor, total, height);
  useKey((key) => {
    const by = { Up: -1, Down: 1, PgUp: -height, PgDn: height, Home: -total, End: total }[asArrow(key)];
    if (by !== undefined) send({ type: 'scroll', to: cursor + by });
  });

  const ace =
    cursor === total - 1
      ? paint(theme.key, '❯') + paint(theme.selected, ` → ${t.analysis.aceGame} `)
      : `  ${paint(theme.muted, '→')} ${t.analysis.aceGame}`;
  return (
    <Viewport rows={rows} width={width} start={start} total={total}>
      <Text>{[...moveRows(list, start, start + height, t), ace].slice(0, height).join('\n')}</Text>
    </Viewport>
  );
}
