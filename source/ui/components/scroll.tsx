import { Box } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useKey } from '../hooks/use-keys.js';
import { clamp } from '../layout.js';
import { Viewport } from './viewport.js';

type Props = {
  /** One line each. Only those in sight are drawn. */
  readonly rows: readonly ReactNode[];
  readonly width: number;
  readonly mostRows: number;
  readonly from?: 'start' | 'end';
  /** Something else on the screen has the arrow keys. Page Up and Page Down still scroll. */
  readonly isPassive?: boolean;
  /** ↓ was pressed with nothing further down. */
  onPastEnd?(): void;
};

export function Scroll({ rows, width, mostRows, from = 'start', isPassive, onPastEnd }: Props): ReactElement {
  const height = clamp(mostRows, 0, rows.length);
  const last = rows.length - height;
  // At the end it stays there, whatever is added and however the window changes.
  const [wanted, setWanted] = useState(from === 'end' ? Infinity : 0);
  const start = Math.min(wanted, last);

  useKey((key) => {
    const moves: Record<string, number> = { pageUp: -height, pageDown: height };
    if (!isPassive) Object.assign(moves, { up: -1, down: 1, home: -last, end: last });
    const by = moves[key];
    if (by === undefined) return;
    if (key === 'down' && start === last) onPastEnd?.();
    if (last > 0) setWanted(start + by >= last ? Infinity : Math.max(0, start + by));
  });

  return (
    <Viewport width={width} height={height} start={start} total={rows.length}>
      {rows.slice(start, start + height).map((row, index) => (
        <Box key={start + index} height={1}>
          {row}
        </Box>
      ))}
    </Viewport>
  );
}
