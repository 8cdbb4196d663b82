import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { theme } from '../../theme.js';
import type { Rows } from './use-rows.js';

type Props = {
  readonly rows: Rows;
  readonly width: number;
  /** The first row in sight, and how many rows there are in all. */
  readonly start: number;
  readonly total: number;
  readonly children: ReactNode;
};

/** Part of a list, with arrows in the margin toward the rest. Its siblings should not shrink: it does. */
export function Viewport({
  rows: { box, wanted, height },
  width,
  start,
  total,
  children,
}: Props): ReactElement {
  const arrow = (symbol: string, row: number): ReactElement => (
    <Box position="absolute" marginLeft={width} marginTop={row} width={1}>
      <Text {...theme.accent}>{symbol}</Text>
    </Box>
  );
  return (
    <Box ref={box} flexDirection="column" width={width} height={wanted}>
      {height > 0 && children}
      {height > 0 && start > 0 && arrow('▲', 0)}
      {height > 0 && start + height < total && arrow('▼', height - 1)}
    </Box>
  );
}
