import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../../terminal/connection.js';
import { useSession } from '../../context.js';
import { hasPanels, innerWidth, widthOf, wrap } from '../../layout.js';
import { Scroll } from '../list.js';

const linesOf = (advice: string, size: Size): string[] => wrap(advice, Math.min(innerWidth(size), 100));

/** The most rows of advice, which leave room for the clues that it speaks of. */
const mostRows = (size: Size): number =>
  hasPanels(size) ? Math.floor(size.rows / 5) : Math.floor(size.rows / 2) - 1;

export const adviceRows = (advice: string, size: Size): number =>
  Math.min(linesOf(advice, size).length, mostRows(size));

export const isLongAdvice = (advice: string, size: Size): boolean =>
  linesOf(advice, size).length > mostRows(size);

/** A hint or the like, under a board. While it is too long to show whole, the arrows scroll it. */
export function AdvicePanel({ children, isPassive }: { children: string; isPassive: boolean }): ReactElement {
  const { size } = useSession();
  const lines = linesOf(children, size);
  return (
    <Box flexDirection="column" height={adviceRows(children, size)} flexShrink={0}>
      <Scroll key={children} lines={lines} width={widthOf(lines)} isPassive={isPassive} />
    </Box>
  );
}
