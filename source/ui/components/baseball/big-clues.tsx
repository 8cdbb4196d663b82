import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { SeenBoard } from '../../../machine/seen.js';
import type { Size } from '../../../terminal/connection.js';
import { shortReply } from '../../../text/format.js';
import { isHuge, narrowest } from '../../layout.js';
import { paint, theme } from '../../theme.js';
import { bigLines } from '../text/font.js';
import type { ClueProps } from './clue.js';
import { ClueNumber, ClueRow } from './clue.js';
import { largeLamps } from './lamps.js';
export const bigClueRows = 4;
const labelWidth = 6;
/** The rows of a huge window that the cards, the frame and a panel's edges take. */
const rowsAround = 23;

/** The width of a board's clues in large digits, or undefined if they do not all fit in a third of the window. */
export function bigCluesWidth({ clues, attempts, size }: SeenBoard, window: Size): number | undefined {
  const rows = attempts * bigClueRows + clues.length - attempts;
  if (!isHuge(window) || window.columns < 180 || rows > window.rows - rowsAround) return undefined;
  return Math.max(narrowest, labelWidth + 6 * size + 2 + Math.max(3 * size, size + 7));
}

/** The lines of one clue. Only a guess is drawn large. */
export function bigClueLines(props: ClueProps): ReactNode[] {
  const { clue, ruledOut } = props;
  if (clue.kind !== 'guess') return [<ClueRow key="chance" {...props} />];
  const { guess, reply } = clue;
  const digits = [...guess].map((digit) =>
    bigLines(digit).map((line) => paint(ruledOut?.includes(digit) ? theme.muted : theme.normal, line)),
  );
  const words = `${paint(theme.muted, guess)}  ${paint(theme.heading, shortReply(reply))}`;
  return ['', words, largeLamps(reply, guess.length), ''].map((beside, row) => (
    <Text key={row}>
      {row === 1 ? <ClueNumber {...props} /> : ' '.repeat(labelWidth)}
      {`${digits.map((lines) => lines[row]).join(' ')}   ${beside}`.trimEnd()}
    </Text>
  ));
}
