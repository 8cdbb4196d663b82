import { type BoxProps, Text } from 'ink';
import { Fragment, memo, type ReactElement, useState } from 'react';
import { allowedDigits } from '../../../engines/baseball.js';
import type { Rules } from '../../../engines/contract.js';
import { markAt } from '../../../machine/baseball/notes.js';
import { positionsOf } from '../../../solver/coach/facts.js';
import { useSession } from '../../context.js';
import { useKeys } from '../../hooks/use-keys.js';
import { clamp, isHuge, isLarge } from '../../layout.js';
import { theme } from '../../theme.js';
import { centred, Panel } from '../panel.js';

export type NotesCell = { readonly position: number; readonly digit: number };

const looks = {
  '.': { symbol: '·', style: theme.muted },
  x: { symbol: '×', style: theme.out },
  o: { symbol: '■', style: theme.safe },
} as const;

/** The cursor of the notes, while they are being edited. The arrows move it, and Enter marks its cell. */
export function useNotesCursor(rules: Rules, isNoting: boolean): NotesCell | undefined {
  const { send } = useSession();
  const lowest = Number(allowedDigits(rules)[0]);
  const [cursor, setCursor] = useState({ position: 1, digit: lowest });
  const move = (down: number, right: number) => (): void =>
    setCursor({
      position: clamp(cursor.position + down, 1, rules.size),
      digit: clamp(cursor.digit + right, lowest, 9),
    });
  const mark = (): void => send({ type: 'mark', ...cursor });
  const keys = { Up: move(-1, 0), Down: move(1, 0), Left: move(0, -1), Right: move(0, 1) };
  useKeys(isNoting ? { ...keys, Enter: mark, ' ': mark } : {});
  return isNoting ? cursor : undefined;
}

export type NotesProps = { readonly notes: string; readonly rules: Rules; readonly cursor?: NotesCell };

/** The notes, with a row for each position and a column for each digit. */
export const NotesGrid = memo(function NotesGrid({ notes, rules, cursor }: NotesProps): ReactElement {
  const { size } = useSession();
  const digits = [...allowedDigits(rules)].map(Number);
  const spaced = (symbol: string): string => (isLarge(size) ? ` ${symbol} ` : symbol);
  const gap = isLarge(size) && !isHuge(size) ? '' : ' ';
  function cell(position: number, digit: number): ReactElement {
    const { symbol, style } = looks[markAt(notes, rules, position, digit)];
    const isAtCursor = position === cursor?.position && digit === cursor.digit;
    return (
      <Fragment key={digit}>
        {digit !== digits[0] && gap}
        <Text {...(isAtCursor ? theme.selected : style)}>{spaced(symbol)}</Text>
      </Fragment>
    );
  }
  return (
    <Text>
      <Text {...theme.heading}>{`   ${[...allowedDigits(rules)].map(spaced).join(gap)}`}</Text>
      {positionsOf(rules.size).map((position) => (
        <Fragment key={position}>
          {`${isHuge(size) ? '\n\n' : '\n'}${position}  `}
          {digits.map((digit) => cell(position, digit))}
        </Fragment>
      ))}
    </Text>
  );
});

export function NotesPanel({ grid, ...box }: BoxProps & { grid: NotesProps }): ReactElement {
  const { notes, notesRows } = useSession().t.baseball;
  return (
    <Panel title={notes} badge={notesRows} isFocused={grid.cursor !== undefined} {...centred} {...box}>
      <NotesGrid {...grid} />
    </Panel>
  );
}
