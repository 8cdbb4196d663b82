import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useMouse } from '../../terminal/hooks.js';
import type { Point } from '../../terminal/mouse-reports.js';

type Props = BoxProps & { onClick(point: Point): void; readonly children: ReactNode };

/** A `Box` that takes clicks. `onClick` receives the cell that was clicked, counted from the box's corner. */
export function Clickable({ onClick, ...box }: Props): ReactElement {
  return <Box ref={useMouse({ onClick })} {...box} />;
}
