import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { paint, theme } from '../theme.js';

const styles = [theme.strike, theme.ball, theme.chance, theme.accent, theme.out];
const patterns = ['★    ·  ◆     ●   ·  ★     ◆  ·   ●  ', '  ·  ●     ★   ·    ◆   ●    ·  ★    '];

/** It stands still, since an idle app writes nothing. */
export function Confetti({ width }: { width: number }): ReactElement {
  const scattered = patterns.map((pattern) => pattern.repeat(3).slice(0, width)).join('\n');
  return (
    <Box flexShrink={0}>
      <Text>
        {scattered.replace(/\S/g, (piece, place) =>
          paint(styles[place % styles.length] ?? theme.normal, piece),
        )}
      </Text>
    </Box>
  );
}
