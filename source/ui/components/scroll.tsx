import { Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { useKey } from '../hooks/use-keys.js';
import { clamp } from '../layout.js';
import { Viewport } from './viewport.js';

type Props = {
  /** An array will do. Each line must fit the width. */
  readonly lines: { readonly length: number; slice(start: number, end: number): string[] };
  readonly width: number;
  readonly mostRows: number;
  readonly from?: 'start' | 'end';
  /** Something else on the screen has the arrow keys. Page Up and Page Down still scroll. */
  readonly isPassive?: boolean;
  /** ↓ was pressed with nothing further down. */
  onPastEnd?(): void;
};

export function Scroll({
  lines,
  width,
  mostRows,
  from = 'start',
  isPassive,
  onPastEnd,
}: Props): ReactElement {
  const height = clamp(mostRows, 0, lines.length);
  const last = lines.length - height;
  const [scrolled, setScrolled] = useState({ to: 0, total: 0 });
  // A list that is read from its end goes back there whenever a row is added.
  const start = from === 'end' && scrolled.total !== lines.length ? last : Math.min(scrolled.to, last);

  useKey((key) => {
    const moves: Record<string, number> = { pageUp: -height, pageDown: height };
    if (!isPassive) Object.assign(moves, { up: -1, down: 1, home: -last, end: last });
    const by = moves[key];
    if (by === undefined) return;
    if (key === 'down' && start === last) onPastEnd?.();
    // Once at the end it stays there, however the window changes.
    if (last > 0)
      setScrolled({ to: start + by >= last ? Infinity : Math.max(0, start + by), total: lines.length });
  });

  return (
    <Viewport width={width} height={height} start={start} total={lines.length}>
      <Text>{lines.slice(start, start + height).join('\n')}</Text>
    </Viewport>
  );
}
