// Clues in large digits, for a window that would otherwise stand half empty.
import type { Clue, GuessClue } from '../../../engines/baseball.js';
import type { SeenBoard } from '../../../machine/seen.js';
import type { Size } from '../../../terminal/connection.js';
import { shortReply } from '../../../text/format.js';
import type { Messages } from '../../../text/index.js';
import { isHuge, narrowest, padded } from '../../layout.js';
import { paint, theme } from '../../theme.js';
import { bigLines } from '../text/font.js';
import { clueLabel, clueLine, type Look, largeLamps } from './clue.js';

export const bigClueRows = 4;
const labelWidth = 6;
/** What the cards, the frame and a panel's edges take of a huge window. */
const rowsAround = 23;

/** The width of a board's clues in large digits, for as long as a third of the window holds them all. */
export function bigCluesWidth({ clues, attempts, size }: SeenBoard, window: Size): number | undefined {
  const rows = attempts * bigClueRows + clues.length - attempts;
  if (!isHuge(window) || window.columns < 180 || rows > window.rows - rowsAround) return undefined;
  return Math.max(narrowest, labelWidth + 6 * size + 2 + Math.max(3 * size, size + 7));
}

export function bigGuess({ guess, reply }: GuessClue, attempt: number, look: Look = {}): string[] {
  const digits = [...guess].map((digit) =>
    bigLines(digit).map((line) => paint(look.ruledOut?.includes(digit) ? theme.muted : theme.normal, line)),
  );
  const words = `${paint(theme.muted, guess)}  ${paint(theme.heading, shortReply(reply))}`;
  return ['', words, largeLamps(reply, guess.length), ''].map((beside, row) => {
    const label = padded(row === 1 ? clueLabel(attempt, look.isPointed) : '', labelWidth);
    return `${label}${digits.map((lines) => lines[row]).join(' ')}   ${beside}`.trimEnd();
  });
}

export const bigClue = (clue: Clue, attempt: number, t: Messages, look?: Look): string[] =>
  clue.kind === 'guess' ? bigGuess(clue, attempt, look) : [clueLine(clue, attempt, t, look)];
