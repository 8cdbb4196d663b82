import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { theme } from '../../theme.js';
import { Label } from '../text/label.js';
import type { Rows } from './use-rows.js';

/** Draws the rows of a list from `start` up to, but not including, `end`. */
export type DrawRows = (start: number, end: number) => ReactNode;

type Props = {
  readonly rows: Rows;
  readonly width: number;
  readonly start: number;
  readonly children: DrawRows;
};

/** The part of a list that is in sight, with arrows toward the rest. It shrinks, so its siblings should not. */
export function Viewport({ rows, width, start, children }: Props): ReactElement {
  const { box, total, wanted, height } = rows;
  const arrow = { position: 'absolute', marginLeft: width, width: 1, style: theme.accent } as const;
  return (
    <Box ref={box} flexDirection="column" width={width} height={wanted}>
      {height > 0 && children(start, start + height)}
      {height > 0 && start > 0 && <Label {...arrow}>▲</Label>}
      {height > 0 && start + height < total && (
        <Label {...arrow} marginTop={height - 1}>
          ▼
        </Label>
      )}
    </Box>
  );
}
