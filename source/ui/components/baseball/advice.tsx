// What the coach says, and how much of a board gives way to it.
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBoard } from '../../../machine/seen.js';
import type { Size } from '../../../terminal/connection.js';
import type { Coaching } from '../../../views/baseball/board.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, isLarge, isWide, widthOf, wrap } from '../../layout.js';
import { type Style, theme } from '../../theme.js';
import { Scroll } from '../list.js';
import { cardSize } from './cards.js';
import { gridRows } from './notes-grid.js';

/** A row of advice. The rows of a supposition have a margin, with a bar and the number of their line. */
export type AdviceRow = { readonly margin: string; readonly text: string };

export function wrapAdvice(advice: string, width: number): AdviceRow[] {
  return advice.split('\n').flatMap((line) => {
    const [, number, supposed] = /^ +(\(\d+\) )(.*)/.exec(line) ?? [];
    if (!number || !supposed) return wrap(line, width).map((text) => ({ margin: '', text }));
    return wrap(supposed, width - number.length - 1).map((text, row) => ({
      margin: `│${row === 0 ? number : ' '.repeat(number.length)}`,
      text,
    }));
  });
}

export const adviceWidth = (rows: readonly AdviceRow[]): number =>
  widthOf(rows.map(({ margin, text }) => margin + text));

export const drawAdvice = (rows: readonly AdviceRow[], style?: Style): ReactElement[] =>
  rows.map(({ margin, text }, index) => (
    <Text key={index} {...style}>
      <Text {...theme.accent}>{margin}</Text>
      {text}
    </Text>
  ));

const rowsOf = (advice: string, size: Size): AdviceRow[] =>
  wrapAdvice(advice, Math.min(innerWidth(size), 100));

export type AdviceRoom = {
  /** The rows that the advice gets. It scrolls if it `isCut`. */
  readonly rows: number;
  readonly isCut: boolean;
  readonly hasCards: boolean;
  /** Whether there is a row for the last reply. An error always has one. */
  readonly hasStatus: boolean;
  /** The rows that are left for the guesses and the notes. */
  readonly left: number;
};

/** The rows of a panel with one guess, and the row to type in. */
const smallestPanel = 4;
const guessesToKeep = 6;

/** The cards give way to advice first, and then the last reply. The notes stay wherever a hint has marked them. */
export function useAdviceRoom(seen: SeenBoard, { advice, hasMarked }: Coaching): AdviceRoom {
  const { size, view } = useSession();
  // The border takes two rows, and in a narrow window the keys take a third.
  const inner = size.rows - (isWide(size) ? 2 : 3);
  if (!advice) return { rows: 0, isCut: false, hasCards: true, hasStatus: true, left: inner };

  const grid = gridRows(seen.rules, size);
  const guesses = seen.rival ? 3 : 2;
  const smallest = isWide(size) && !seen.rival ? grid : hasMarked ? grid + guesses - 1 : guesses;
  const [least, usual] = hasPanels(size) ? [smallestPanel, grid + 2] : [smallest, smallest];
  const wanted = rowsOf(advice, size).length;
  const hasStatus = view.notice !== undefined || wanted + 1 + usual <= inner;
  const rows = Math.max(1, Math.min(wanted, inner - least - Number(hasStatus)));
  const left = inner - rows - Number(hasStatus);
  const panels = Math.max(usual, Math.min(seen.clues.length, guessesToKeep) + (isLarge(size) ? 5 : 3));
  return { rows, isCut: rows < wanted, hasCards: left - cardSize(size).rows >= panels, hasStatus, left };
}

type Props = {
  readonly children: string;
  readonly rows: number;
  readonly isPassive: boolean;
  onPastEnd?(): void;
};

/** A hint or the like, under a board. While it is too long to show whole, the arrows scroll it. */
export function AdvicePanel({ children, rows, ...scroll }: Props): ReactElement {
  const wrapped = rowsOf(children, useSession().size);
  return (
    <Box flexDirection="column" height={rows} flexShrink={0}>
      <Scroll key={children} lines={drawAdvice(wrapped)} width={adviceWidth(wrapped)} {...scroll} />
    </Box>
  );
}
