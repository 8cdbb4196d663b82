import { type BoxProps, Text } from 'ink';
import { Fragment, memo, type ReactElement, useState } from 'react';
import type { Rules } from '../../../engines/contract.js';
import { type Column, columnsOf, isRuledOut } from '../../../machine/baseball/notes.js';
import type { Fact } from '../../../solver/coach/facts.js';
import type { Size } from '../../../terminal/connection.js';
import type { Point } from '../../../terminal/mouse-reports.js';
import { legendMarks, markSymbols, type ShownMark, shownMark } from '../../../views/baseball/notes.js';
import { useSession } from '../../context.js';
import { useKeys } from '../../hooks/use-keys.js';
import { clamp, isHuge, isLarge, padded, widthOf } from '../../layout.js';
import { type Style, theme } from '../../theme.js';
import { Clickable } from '../clickable.js';
import { Label } from '../text/text.js';

export type NotesCell = { readonly position: number; readonly digit: number };

/** The cursor of the notes, while they are being edited. The arrows move it, and Enter marks its cell. */
export function useNotesCursor(rules: Rules, isNoting: boolean): NotesCell | undefined {
  const { send } = useSession();
  const least = rules.zero ? 0 : 1;
  const [cursor, setCursor] = useState({ position: 1, digit: least });
  const move = (down: number, right: number) => (): void =>
    setCursor({
      position: clamp(cursor.position + down, 1, rules.size),
      digit: clamp(cursor.digit + right, least, 9),
    });
  const mark = (): void => send({ type: 'mark', ...cursor });
  const markInSecret = (): void => send({ type: 'answer', text: `+${cursor.digit}` });
  const keys = { Up: move(-1, 0), Down: move(1, 0), Left: move(0, -1), Right: move(0, 1) };
  useKeys(isNoting ? { ...keys, Enter: mark, ' ': mark, '+': markInSecret } : {});
  return isNoting ? cursor : undefined;
}

const styles: Record<ShownMark, Style> = {
  blank: theme.muted,
  notHere: theme.out,
  somewhere: theme.accent,
  here: theme.safe,
};

export type NotesProps = {
  readonly notes: string;
  readonly rules: Rules;
  readonly cursor?: NotesCell;
  /** What a hint speaks of. A fact with a position is a cell, and one without is the digit's heading. */
  readonly highlighted?: readonly Fact[];
};

/** The columns from one digit to the next. */
const pitchIn = (size: Size): number => (isHuge(size) && size.columns >= 160 ? 4 : isLarge(size) ? 3 : 2);

/** The rows that a grid takes, with its heading. */
export const gridRows = ({ size }: Rules, window: Size): number => 1 + size * (isHuge(window) ? 2 : 1);

/** The notes, with a row for each position and a column for each digit. They are dim until they are edited. */
export const NotesGrid = memo(function NotesGrid({ notes, rules, cursor, highlighted = [] }: NotesProps) {
  const { t, size, send } = useSession();
  const columns = columnsOf(notes, rules);
  const labels = t.baseball.places.slice(0, rules.size);
  const labelWidth = widthOf([t.baseball.notes, ...labels]);
  const pitch = pitchIn(size);

  /** A click marks a cell, or on the heading the whole digit, without taking the keys from the guess. */
  function click({ column, row }: Point): void {
    const digit = columns[Math.floor((column - labelWidth) / pitch)]?.digit;
    const position = isHuge(size) ? Math.ceil(row / 2) : row;
    if (digit !== undefined && position <= rules.size)
      send({ type: 'mark', digit, position: position || undefined });
  }

  /** Neighbours of one style share a `Text`, since a host keeps every player's components in memory. */
  function line(position: number | undefined, lookOf: (column: Column) => [string, Style]): ReactElement[] {
    const runs: { text: string; style: Style }[] = [];
    function add(text: string, style: Style): void {
      const last = runs.at(-1);
      if (last?.style === style) last.text += text;
      else runs.push({ text, style });
    }
    for (const column of columns) {
      const { digit } = column;
      const [symbol, style] = lookOf(column);
      const isAtCursor = digit === cursor?.digit && position === cursor.position;
      const isHighlighted = highlighted.some((fact) => fact.digit === digit && fact.position === position);
      if (pitch !== 3) add(' ', style);
      add(
        pitch > 2 ? ` ${symbol} ` : symbol,
        isAtCursor ? theme.selected : isHighlighted ? theme.highlighted : style,
      );
    }
    return runs.map(({ text, style }, index) => (
      <Text key={index} {...style}>
        {text}
      </Text>
    ));
  }
  const labelStyle = (isAtCursor: boolean): Style =>
    isAtCursor ? theme.heading : cursor ? theme.normal : theme.muted;
  const headingStyle = (column: Column): Style =>
    column.isInSecret
      ? theme.key
      : isRuledOut(column)
        ? theme.muted
        : labelStyle(column.digit === cursor?.digit);
  return (
    <Clickable onClick={click}>
      <Text>
        <Text {...(cursor ? theme.key : theme.muted)}>{padded(t.baseball.notes, labelWidth)}</Text>
        {line(undefined, (column) => [String(column.digit), headingStyle(column)])}
        {labels.map((label, row) => (
          <Fragment key={label}>
            {isHuge(size) ? '\n\n' : '\n'}
            <Text {...labelStyle(row + 1 === cursor?.position)}>{padded(label, labelWidth)}</Text>
            {line(row + 1, (column) => {
              const mark = shownMark(column, row + 1);
              return [markSymbols[mark], styles[mark]];
            })}
          </Fragment>
        ))}
      </Text>
    </Clickable>
  );
});

/** What the marks of the notes mean, in one row. */
export const NotesLegend = memo(function NotesLegend(box: BoxProps): ReactElement {
  const { marks } = useSession().t.baseball;
  return (
    <Label {...box}>
      {legendMarks.map((mark, index) => (
        <Fragment key={mark}>
          {index > 0 && '  '}
          <Text {...styles[mark]}>{markSymbols[mark]}</Text> <Text {...theme.muted}>{marks[mark]}</Text>
        </Fragment>
      ))}
    </Label>
  );
});
