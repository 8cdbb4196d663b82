import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { theme } from '../theme.js';

type Props = BoxProps & {
  readonly title: string;
  /** A few words at the other end of the top border. */
  readonly badge?: string;
  /** The keys are at work in this panel. */
  readonly isFocused?: boolean;
  readonly children?: ReactNode;
};

/** What a panel's border and padding take of its width. */
export const panelEdges = 4;

/** A box with a title in its border. */
export function Panel({ title, badge, isFocused, children, ...box }: Props): ReactElement {
  return (
    <Box
      flexDirection="column"
      paddingX={1}
      borderStyle="round"
      {...(isFocused ? { borderColor: theme.accent.color } : { borderDimColor: true })}
      {...box}
    >
      <Box position="absolute" marginTop={-1} width="100%" paddingRight={2} justifyContent="space-between">
        <Text {...(isFocused ? theme.key : theme.heading)} wrap="truncate">
          {title && ` ${title} `}
        </Text>
        {badge && <Text>{` ${badge} `}</Text>}
      </Box>
      {children}
    </Box>
  );
}
