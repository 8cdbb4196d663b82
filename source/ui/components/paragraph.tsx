import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { wrap } from '../layout.js';
import type { Style } from '../theme.js';

type Props = { readonly children: string; readonly width: number; readonly style?: Style };

/** Wrapped text, each line centred. */
export function Paragraph({ children, width, style }: Props): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {wrap(children, width, style).map((line, index) => (
        <Text key={index}>{line}</Text>
      ))}
    </Box>
  );
}
