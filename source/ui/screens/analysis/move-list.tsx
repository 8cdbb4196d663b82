import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { List } from '../../components/list.js';
import { concatLines } from '../../components/text/lines.js';
import { useSession } from '../../context.js';
import { wrap } from '../../layout.js';
import { theme } from '../../theme.js';
import { commentOn } from './details.js';
import { type Moves, moveLines } from './rows.js';

type Props = Moves & {
  readonly cursor: number;
  /** Whether there is room for the whole game with two lines of comment under each move. */
  readonly isAnnotated?: boolean;
};

export const annotatedRows = 3;
const indent = 5;

/** A game's moves, and after them a row for the Ace's game. The machine holds the cursor. */
export function MoveList(list: Props): ReactElement {
  const { seen, analysis, cursor, width, isAnnotated } = list;
  const { t, send } = useSession();
  const isAtAce = cursor === seen.clues.length;
  const ace = (
    <Text>
      <Text {...theme.key}>{isAtAce ? '❯' : ' '}</Text>
      <Text {...(isAtAce ? theme.selected : theme.muted)}> →</Text>
      <Text {...(isAtAce && theme.selected)}> {t.analysis.aceGame} </Text>
    </Text>
  );
  function annotate(row: ReactNode, index: number): ReactNode[] {
    const comment = wrap(analysis ? commentOn({ seen, analysis }, index, t) : '', width - indent);
    return [row, ...[0, 1].map((line) => ' '.repeat(indent) + (comment[line] ?? ''))];
  }
  const moves = moveLines(list);
  const lines = concatLines(
    isAnnotated && analysis ? moves.slice(0, moves.length).flatMap(annotate) : moves,
    [ace],
  );
  const moveTo = (to: number): void => send({ type: 'scroll', to });
  /** The first click selects a move, which shows its summary, and the second opens it. */
  function click(row: number): void {
    const move = isAnnotated && analysis ? Math.floor(row / annotatedRows) : row;
    if (move === cursor) send({ type: 'command', command: 'open' });
    else moveTo(move);
  }
  return <List {...{ lines, width, cursor }} onMove={moveTo} onClick={click} />;
}
