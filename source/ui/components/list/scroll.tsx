import { Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { asArrow, isCharacter, useKey } from '../../hooks/use-keys.js';
import { useRows } from './use-rows.js';
import { Viewport } from './viewport.js';

export type Lines = { readonly length: number; slice(start: number, end: number): string[] };

type Props = {
  /** An array will do. Each line must fit the width, and only those in sight are asked for. */
  readonly lines: Lines;
  readonly width: number;
  readonly from?: 'start' | 'end';
  /** Something else on the screen has the arrow keys. Page Up and Page Down still scroll. */
  readonly isPassive?: boolean;
  /** ↓ was pressed with nothing further down. */
  onPastEnd?(): void;
};

/** Lines that take the room there is, and scroll in it. */
export function Scroll({ lines, width, from = 'start', isPassive, onPastEnd }: Props): ReactElement {
  const rows = useRows(lines.length, width);
  const { height } = rows;
  const last = lines.length - height;
  const [scrolled, setScrolled] = useState({ to: 0, total: 0 });
  // A list that is read from its end goes back there whenever a row is added.
  const start = from === 'end' && scrolled.total !== lines.length ? last : Math.min(scrolled.to, last);

  useKey((pressed) => {
    const key = asArrow(pressed);
    if (isCharacter(key)) return;
    const moves: Record<string, number> = { PgUp: -height, PgDn: height };
    if (!isPassive) Object.assign(moves, { Up: -1, Down: 1, Home: -last, End: last });
    const by = moves[key];
    if (by === undefined) return;
    if (key === 'Down' && start === last) onPastEnd?.();
    // Once at the end it stays there, however the window changes.
    if (last > 0)
      setScrolled({ to: start + by >= last ? Infinity : Math.max(0, start + by), total: lines.length });
  });

  return (
    <Viewport rows={rows} width={width} start={start} total={lines.length}>
      <Text>{lines.slice(start, start + height).join('\n')}</Text>
    </Viewport>
  );
}
