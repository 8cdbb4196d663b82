import { createMemo } from '../../terminal/memo.js';
import { lampSymbols } from '../../text/format.js';
import { paint, type Style, theme } from '../theme.js';

const styles: Record<string, Style> = {
  [lampSymbols.strike]: theme.strike,
  [lampSymbols.ball]: theme.ball,
  '×': theme.out,
  '◆': theme.chance,
  '■': theme.safe,
};

const paintSymbols = (line: string): string =>
  [...line].map((symbol) => paint(styles[symbol] ?? theme.normal, symbol)).join('');
const painted = createMemo<string>(200);

/** A line of a shared result, in the colours that its symbols have on the board. The last one is the command. */
export const paintShared = (line: string, isLast: boolean): string =>
  isLast ? paint(theme.heading, line) : painted(line, paintSymbols);
