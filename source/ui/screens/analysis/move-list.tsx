import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBoard } from '../../../machine/seen.js';
import type { Analysis } from '../../../solver/analysis/analyse.js';
import { useRows } from '../../components/list/use-rows.js';
import { Viewport } from '../../components/list/viewport.js';
import { useSession } from '../../context.js';
import { asArrow, useKey } from '../../hooks/use-keys.js';
import { windowStart } from '../../layout.js';
import { paint, theme } from '../../theme.js';
import { commentLines } from './details.js';
import { moveRows } from './rows.js';

type Props = {
  readonly seen: SeenBoard;
  readonly analysis?: Analysis;
  readonly cursor: number;
  readonly width: number;
  /** There is room for the whole game with two lines of comment under each move. */
  readonly isAnnotated?: boolean;
};

export const annotatedRows = 3;
const margin = ' '.repeat(5);

/** A game's moves, and after them a row for the Ace's game. The machine holds the cursor. */
export function MoveList(list: Props): ReactElement {
  const { seen, analysis, cursor, width, isAnnotated } = list;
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
  if (isAnnotated && analysis) {
    const annotate = (row: string, index: number): string[] => {
      const comment = commentLines({ seen, analysis }, index, width - margin.length, t);
      return [row, margin + (comment[0] ?? ''), margin + (comment[1] ?? '')];
    };
    return <Text>{[...moveRows(list, 0, total, t).flatMap(annotate), ace].join('\n')}</Text>;
  }
  return (
    <Viewport rows={rows} width={width} start={start} total={total}>
      <Text>{[...moveRows(list, start, start + height, t), ace].slice(0, height).join('\n')}</Text>
    </Viewport>
  );
}
