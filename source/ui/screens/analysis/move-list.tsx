import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { SeenBoard } from '../../../machine/seen.js';
import type { Analysis } from '../../../solver/analysis/analyse.js';
import { List } from '../../components/list/list.js';
import { Lines } from '../../components/text/lines.js';
import { useSession } from '../../context.js';
import { wrap } from '../../layout.js';
import { theme } from '../../theme.js';
import { commentOn } from './details.js';
import { moveRows } from './rows.js';

type Props = {
  readonly seen: SeenBoard;
  readonly analysis?: Analysis;
  readonly cursor: number;
  readonly width: number;
  /** Whether there is room for the whole game with two lines of comment under each move. */
  readonly isAnnotated?: boolean;
};

export const annotatedRows = 3;
const indent = 5;

/** A game's moves, and after them a row for the Ace's game. The machine holds the cursor. */
export function MoveList(list: Props): ReactElement {
  const { seen, analysis, cursor, width, isAnnotated } = list;
  const { t, send } = useSession();
  const total = seen.clues.length + 1;
  const isAtAce = cursor === total - 1;
  const ace = (
    <Text>
      <Text {...theme.key}>{isAtAce ? '❯' : ' '}</Text>
      <Text {...(isAtAce ? theme.selected : theme.muted)}> →</Text>
      <Text {...(isAtAce && theme.selected)}> {t.analysis.aceGame} </Text>
    </Text>
  );
  const onMove = (to: number): void => send({ type: 'scroll', to });
  function annotate(row: ReactElement, index: number): ReactNode[] {
    const comment = wrap(analysis ? commentOn({ seen, analysis }, index, t) : '', width - indent);
    return [row, ...[0, 1].map((line) => ' '.repeat(indent) + (comment[line] ?? ''))];
  }
  if (isAnnotated && analysis) {
    const lines = [...moveRows(list, 0, total).flatMap(annotate), ace];
    return (
      <List total={lines.length} {...{ width, cursor, onMove }}>
        {() => <Lines>{lines}</Lines>}
      </List>
    );
  }
  return (
    <List {...{ total, width, cursor, onMove }}>
      {(start, end) => <Lines>{[...moveRows(list, start, end), ace].slice(0, end - start)}</Lines>}
    </List>
  );
}
