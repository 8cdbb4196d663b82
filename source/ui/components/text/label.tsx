import type { BoxProps } from 'ink';
import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Style } from '../../theme.js';

type Props = BoxProps & { readonly style?: Style; readonly children?: ReactNode };

/** Text in a box that does not shrink, as a bare `Text` does when room is short. With a `width` it is a table's cell. */
export function Label({ style, children, ...box }: Props): ReactElement {
  return (
    <Box flexShrink={0} {...box}>
      <Text {...style}>{children}</Text>
    </Box>
  );
}
