import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useSession } from '../../context.js';
import { readableWidth, wrap } from '../../layout.js';
import type { Style } from '../../theme.js';

type Props = {
  readonly children: string;
  readonly style?: Style;
  readonly width?: number;
  /** A longer text loses its beginning. */
  readonly mostRows?: number;
};

/** Wrapped text with each line centred, which Ink's own wrapping cannot do. */
export function Paragraph({ children, style, width, mostRows = Infinity }: Props): ReactElement {
  const { size } = useSession();
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {wrap(children, width ?? readableWidth(size))
        .slice(-mostRows)
        .map((line, index) => (
          <Text key={index} {...style}>
            {line}
          </Text>
        ))}
    </Box>
  );
}
