import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useSession } from '../../context.js';
import { readableWidth } from '../../layout.js';
import type { Style } from '../../theme.js';
import { textLines } from './lines.js';

type Props = {
  readonly children: string;
  readonly style?: Style;
  readonly width?: number;
  /** A text with more rows than this loses its beginning. */
  readonly mostRows?: number;
};

/** Wrapped text with each line centred, which Ink's own wrapping cannot do. */
export function Paragraph({ children, style, width, mostRows = Infinity }: Props): ReactElement {
  const { size } = useSession();
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {textLines(children, width ?? readableWidth(size), style).slice(-mostRows)}
    </Box>
  );
}
