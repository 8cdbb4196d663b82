import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { lampSymbols } from '../../text/format.js';
import { useSession } from '../context.js';
import { padded, widthOf } from '../layout.js';
import { theme } from '../theme.js';

const symbols = { ...lampSymbols, chance: '◆' };

/** What the symbols of a board mean. */
export function Legend({ kinds }: { kinds: readonly (keyof typeof symbols)[] }): ReactElement {
  const { legend } = useSession().t.baseball;
  const nameWidth = widthOf(kinds.map((kind) => legend[kind].name));
  return (
    <Box flexDirection="column" flexShrink={0}>
      {kinds.map((kind) => (
        <Text key={kind}>
          <Text {...theme[kind]}>{symbols[kind]}</Text> {padded(legend[kind].name, nameWidth)}{' '}
          <Text {...theme.muted}>{legend[kind].meaning}</Text>
        </Text>
      ))}
    </Box>
  );
}
