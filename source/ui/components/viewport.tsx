import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { theme } from '../theme.js';

type Props = {
  readonly width: number;
  readonly height: number;
  /** The first row in sight, and how many rows there are in all. */
  readonly start: number;
  readonly total: number;
  readonly children: ReactNode;
};

/** Part of a list, with arrows in the margin toward the rest. */
export function Viewport({ width, height, start, total, children }: Props): ReactElement {
  const arrow = (symbol: string, row: number): ReactElement => (
    <Box position="absolute" marginLeft={width} marginTop={row} width={1}>
      <Text>{theme.accent(symbol)}</Text>
    </Box>
  );
  return (
    <Box width={width} height={height} flexShrink={0}>
      <Box flexDirection="column" width={width} overflowY="hidden">
        {children}
      </Box>
      {height > 0 && start > 0 && arrow('▲', 0)}
      {height > 0 && start + height < total && arrow('▼', height - 1)}
    </Box>
  );
}
