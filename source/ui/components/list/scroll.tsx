import type { ReactNode } from 'react';
import { type ReactElement, useState } from 'react';
import type { Sequence } from '../../../engines/sequence.js';
import { asArrow, useKey } from '../../hooks/use-keys.js';
import { Lines } from '../text/lines.js';
import { rowsMovedBy, useRows } from './use-rows.js';
import type { DrawRows } from './viewport.js';
import { Viewport } from './viewport.js';

/** An array of lines, or anything else that can make a range of them. */
export type LineSource = { readonly length: number; slice(start: number, end: number): ReactNode[] };

/** A line for each item, made only when it is in sight. */
export const lazyLines = <Item,>(
  items: Pick<Sequence<Item>, 'length' | 'slice'>,
  draw: (item: Item, index: number) => ReactNode,
): LineSource => ({
  length: items.length,
  slice: (start, end) => items.slice(start, end).map((item, offset) => draw(item, start + offset)),
});

type Props = {
  readonly width: number;
  /** A list that is read from its end goes back there whenever a row is added. */
  readonly from?: 'start' | 'end';
  /** Whether something else on the screen has the arrow keys. Page Up and Page Down still scroll. */
  readonly isPassive?: boolean;
  /** Is called when ↓ is pressed with nothing further down. */
  onPastEnd?(): void;
};

/** An area of `total` rows that takes the room there is, and scrolls in it. */
export function ScrollArea(props: Props & { total: number; children: DrawRows }): ReactElement {
  const { total, width, from = 'start', isPassive, onPastEnd, children } = props;
  const rows = useRows(total);
  const last = total - rows.height;
  const [scrolled, setScrolled] = useState({ to: 0, total: 0 });
  const start = from === 'end' && scrolled.total !== total ? last : Math.min(scrolled.to, last);

  useKey((key) => {
    const by = rowsMovedBy(key, rows);
    if (by === undefined || (isPassive && key !== 'PgUp' && key !== 'PgDn')) return;
    if (asArrow(key) === 'Down' && start === last) onPastEnd?.();
    // Infinity keeps a list at its end, however the window changes.
    if (last > 0) setScrolled({ to: start + by >= last ? Infinity : Math.max(0, start + by), total });
  });
  return <Viewport {...{ rows, width, start, children }} />;
}

/** Lines in a `ScrollArea`. Each line must fit the width. */
export function Scroll({ lines, ...area }: Props & { lines: LineSource }): ReactElement {
  return (
    <ScrollArea total={lines.length} {...area}>
      {(start, end) => <Lines>{lines.slice(start, end)}</Lines>}
    </ScrollArea>
  );
}
