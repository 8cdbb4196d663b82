import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Style } from '../../theme.js';
import { bigLines, type Scale } from './font.js';

type Props = { readonly children: string; readonly scale?: Scale; readonly style?: Style };

/** Digits and capitals that can be read from across a room. */
export function BigText({ children, scale, style }: Props): ReactElement {
  return (
    <Box flexShrink={0}>
      <Text {...style}>{bigLines(children, scale).join('\n')}</Text>
    </Box>
  );
}
