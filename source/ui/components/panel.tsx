import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../../terminal/connection.js';
import { innerWidth, isLarge } from '../layout.js';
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

/** For a list of clues, which brings its own margin. Of the window's width it takes one part in `parts`. */
export const cluePanel = (size: Size, parts: number): BoxProps => ({
  width: Math.floor(innerWidth(size) / parts),
  paddingX: 0,
  flexShrink: 0,
  alignItems: 'center',
  paddingY: isLarge(size) ? 1 : 0,
});

/** Takes an equal share of the room that is left. */
export const sharing = { flexGrow: 1, flexBasis: 0 } as const;
export const centredPanel = { alignItems: 'center', justifyContent: 'center' } as const;

/** A box with a title in its border. */
export function Panel(props: Props): ReactElement {
  const {
    title,
    badge,
    isFocused,
    children,
    alignItems,
    justifyContent,
    paddingX = 1,
    paddingY = 0,
    ...box
  } = props;
  return (
    <Box
      flexDirection="column"
      borderStyle="round"
      {...(isFocused ? { borderColor: theme.accent.color } : { borderDimColor: true })}
      {...box}
    >
      <Box marginTop={-1} paddingX={1} height={1} flexShrink={0} justifyContent="space-between">
        <Text {...theme.heading} wrap="truncate">
          {title && ` ${title} `}
        </Text>
        {badge && (
          <Box flexShrink={0}>
            <Text>{` ${badge} `}</Text>
          </Box>
        )}
      </Box>
      <Box flexDirection="column" flexGrow={1} {...{ alignItems, justifyContent, paddingX, paddingY }}>
        {children}
      </Box>
    </Box>
  );
}
