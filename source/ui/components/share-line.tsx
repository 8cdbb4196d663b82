import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { lampSymbols } from '../../text/format.js';
import { type Style, theme } from '../theme.js';

const styles: Record<string, Style> = {
  [lampSymbols.strike]: theme.strike,
  [lampSymbols.ball]: theme.ball,
  '×': theme.out,
  '◆': theme.chance,
  '■': theme.safe,
};

/** A line of a shared result. Its symbols have the board's colours, and the line with the command is bold. */
export function ShareLine({ line, isCommand }: { line: string; isCommand: boolean }): ReactElement {
  if (isCommand) return <Text {...theme.heading}>{line}</Text>;
  const colour = (symbol: string, index: number): ReactNode =>
    styles[symbol] ? (
      <Text key={index} {...styles[symbol]}>
        {symbol}
      </Text>
    ) : (
      symbol
    );
  return <Text>{[...line].map(colour)}</Text>;
}
