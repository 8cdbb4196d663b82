import type { BoxProps } from 'ink';
import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { padded, wrap } from '../../layout.js';
import type { Style } from '../../theme.js';

/** Lines under each other, one row each. A line is a string, a `Text`, or cells that stand side by side. */
export function Lines({ children, ...box }: BoxProps & { children: readonly ReactNode[] }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} {...box}>
      {children.map((line, index) => (
        <Box key={index} height={1}>
          {typeof line === 'string' ? <Text>{line}</Text> : line}
        </Box>
      ))}
    </Box>
  );
}

/** Wraps a text into a `Text` for each line, so that the lines can be counted and scrolled. */
export const textLines = (text: string, width: number, style?: Style): ReactElement[] =>
  wrap(text, width).map((line, index) => (
    <Text key={index} {...style}>
      {line}
    </Text>
  ));

/** Wraps a text that is indented by `indent` columns, with a label in the indent of its first line. */
export const hangingLines = (label: string, style: Style, indent: number, text: string, width: number) =>
  wrap(text, width - indent).map((line, index) => (
    <Text key={index}>
      <Text {...style}>{padded(index === 0 ? label : '', indent)}</Text>
      {line}
    </Text>
  ));

export const doubleSpaced = (lines: readonly ReactNode[]): ReactNode[] => lines.flatMap((line) => [line, '']);
