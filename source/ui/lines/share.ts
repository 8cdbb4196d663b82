import { lampSymbols } from '../../text/format.js';
import { paint, type Style, theme } from '../theme.js';

const styles: Record<string, Style> = {
  [lampSymbols.strike]: theme.strike,
  [lampSymbols.ball]: theme.ball,
  '×': theme.out,
  '◆': theme.chance,
  '■': theme.safe,
};

/** A line of a shared result, in the colours that its symbols have on the board. The last one is the command. */
export const paintShared = (line: string, isLast: boolean): string =>
  isLast
    ? paint(theme.heading, line)
    : [...line].map((symbol) => paint(styles[symbol] ?? theme.normal, symbol)).join('');
