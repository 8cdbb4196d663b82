import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { allDigits } from '../../../engines/baseball.js';
import { markAt } from '../../../machine/baseball/notes.js';
import { useSession } from '../../context.js';
import { useKeys } from '../../hooks/use-keys.js';
import { clamp, isHuge, isLarge } from '../../layout.js';
import { paint, theme } from '../../theme.js';

export type NotesCell = { readonly position: number; readonly digit: number };

const digits = [...allDigits].map(Number);

const looks = {
  '.': { symbol: '·', style: theme.muted },
  x: { symbol: '×', style: theme.out },
  o: { symbol: '■', style: theme.safe },
} as const;

type MarksProps = { readonly notes: string; readonly positions: number; readonly cursor?: NotesCell };

function Marks({ notes, positions, cursor }: MarksProps): ReactElement {
  const { size } = useSession();
  const spaced = (symbol: string): string => (isLarge(size) ? ` ${symbol} ` : symbol);
  function cell(position: number, digit: number): string {
    const { symbol, style } = looks[markAt(notes, position, digit)];
    const isAtCursor = position === cursor?.position && digit === cursor.digit;
    return paint(isAtCursor ? theme.selected : style, spaced(symbol));
  }
  const gap = isLarge(size) && !isHuge(size) ? '' : ' ';
  const heading = paint(theme.heading, `   ${[...allDigits].map(spaced).join(gap)}`);
  const row = (position: number): string =>
    `${position}  ${digits.map((digit) => cell(position, digit)).join(gap)}`;
  return <Text>{[heading, ...digits.slice(0, positions).map(row)].join(isHuge(size) ? '\n\n' : '\n')}</Text>;
}

export type NotesProps = MarksProps & { onMove?(cursor: NotesCell): void };

/** The notes. While there is a cursor, the arrows move it and Enter marks its cell. */
export const NotesGrid = memo(function NotesGrid({
  notes,
  positions,
  cursor,
  onMove,
}: NotesProps): ReactElement {
  const { send } = useSession();
  const move = (down: number, right: number) => (): void =>
    cursor &&
    onMove?.({
      position: clamp(cursor.position + down, 1, positions),
      digit: clamp(cursor.digit + right, 1, digits.length),
    });
  const mark = (): void => cursor && send({ type: 'mark', ...cursor });
  useKeys({
    Up: move(-1, 0),
    Down: move(1, 0),
    Left: move(0, -1),
    Right: move(0, 1),
    Enter: mark,
    ' ': mark,
  });
  return <Marks notes={notes} positions={positions} cursor={cursor} />;
});
