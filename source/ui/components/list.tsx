// Lists that take the room there is, and render only the rows in sight.
import { Box, type DOMElement, measureElement } from 'ink';
import {
  type ReactElement,
  type ReactNode,
  type RefObject,
  useCallback,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useMouse } from '../../terminal/hooks.js';
import { useSession } from '../context.js';
import { asArrow, useKey } from '../hooks/use-keys.js';
import { clamp } from '../layout.js';
import { theme } from '../theme.js';
import { type LineSource, Lines } from './text/lines.js';
import { Label } from './text/text.js';

type Rows = {
  readonly box: RefObject<DOMElement | null>;
  readonly total: number;
  /** The list asks for `wanted` rows, and `height` of them are in sight. */
  readonly wanted: number;
  readonly height: number;
};

/** Lets flexbox decide how much of a list of `total` rows is in sight, and renders again when that changes. */
export function useRows(total: number): Rows {
  const { size, isActive } = useSession();
  const box = useRef<DOMElement>(null);
  const [most, setMost] = useState(Infinity);
  const wanted = Math.min(total, size.rows);
  useLayoutEffect(() => {
    if (!isActive || !box.current) return;
    const { height } = measureElement(box.current);
    const found = height < wanted ? height : Infinity;
    if (found !== most) setMost(found);
  });
  return { box, total, wanted, height: Math.min(wanted, most) };
}

const rowsMovedBy = (key: string, { height, total }: Rows): number | undefined =>
  ({ Up: -1, Down: 1, PgUp: -height, PgDn: height, Home: -total, End: total })[asArrow(key)];

/** A list is either lines that fit its width, or a number of rows and a function that draws a range of them. */
type Contents = { readonly width: number } & (
  | { readonly lines: LineSource }
  | { readonly total: number; children(start: number, end: number): ReactNode }
);

const totalOf = (list: Contents): number => ('lines' in list ? list.lines.length : list.total);

type ViewportProps = {
  readonly list: Contents;
  readonly rows: Rows;
  readonly start: number;
  onWheel?(by: number): void;
  onClick?(row: number): void;
};

/** The rows in sight, with arrows in the margin toward the rest. It shrinks, so its siblings should not. */
function Viewport({ list, rows, start, onWheel, onClick }: ViewportProps): ReactElement {
  const { box, total, wanted, height } = rows;
  const end = start + height;
  const target = useMouse({ onWheel, onClick: onClick && (({ row }) => onClick(start + row)) });
  const ref = useCallback(
    (element: DOMElement | null) => {
      box.current = element;
      return target(element);
    },
    [box, target],
  );
  const arrow = { position: 'absolute', marginLeft: list.width, width: 1, style: theme.accent } as const;
  return (
    <Box ref={ref} flexDirection="column" width={list.width} height={wanted}>
      {height > 0 &&
        ('lines' in list ? <Lines>{list.lines.slice(start, end)}</Lines> : list.children(start, end))}
      {height > 0 && start > 0 && <Label {...arrow}>▲</Label>}
      {height > 0 && end < total && (
        <Label {...arrow} marginTop={height - 1}>
          ▼
        </Label>
      )}
    </Box>
  );
}

type ListProps = Contents & {
  readonly cursor?: number;
  /** Receives the row that an arrow, a page key, Home or End moves the cursor to. It may lie past either end. */
  onMove?(to: number): void;
  /** Receives the row that was clicked. */
  onClick?(row: number): void;
};

/** A list that keeps its cursor near the middle. The wheel moves the cursor if `onMove` can, and otherwise the view. */
export function List({ cursor = 0, onMove, onClick, ...list }: ListProps): ReactElement {
  const rows = useRows(totalOf(list));
  useKey((key) => {
    const by = rowsMovedBy(key, rows);
    if (by !== undefined) onMove?.(cursor + by);
  });
  const last = rows.total - rows.height;
  const [wheeled, setWheeled] = useState<{ cursor: number; to: number }>();
  if (wheeled && wheeled.cursor !== cursor) setWheeled(undefined);
  const start = clamp(wheeled?.to ?? cursor - Math.floor(rows.height / 2), 0, last);
  const wheel = (by: number): void => (onMove ? onMove(cursor + by) : setWheeled({ cursor, to: start + by }));
  return <Viewport {...{ list, rows, start, onClick }} onWheel={onMove || last > 0 ? wheel : undefined} />;
}

type ScrollProps = Contents & {
  /** A list that is read from its end goes back there whenever a row is added. */
  readonly from?: 'start' | 'end';
  /** A row that such a list keeps in sight, even if its end is then out of sight. */
  readonly keep?: number;
  /** Whether something else on the screen has the arrow keys. Page Up and Page Down still scroll. */
  readonly isPassive?: boolean;
  /** Is called when ↓ is pressed with nothing further down. */
  onPastEnd?(): void;
};

/** A list without a cursor, which the keys and the wheel scroll. */
export function Scroll({
  from = 'start',
  keep = Infinity,
  isPassive,
  onPastEnd,
  ...list
}: ScrollProps): ReactElement {
  const total = totalOf(list);
  const rows = useRows(total);
  const last = total - rows.height;
  const [scrolled, setScrolled] = useState({ to: 0, total: 0 });
  const start =
    from === 'end' && scrolled.total !== total ? Math.min(keep, last) : Math.min(scrolled.to, last);

  // Infinity keeps a list at its end, however the window changes.
  const scroll = (by: number): void =>
    setScrolled({ to: start + by >= last ? Infinity : Math.max(0, start + by), total });

  useKey((key) => {
    const by = rowsMovedBy(key, rows);
    if (by === undefined || (isPassive && key !== 'PgUp' && key !== 'PgDn')) return;
    if (asArrow(key) === 'Down' && start === last) onPastEnd?.();
    if (last > 0) scroll(by);
  });
  return <Viewport {...{ list, rows, start }} onWheel={last > 0 ? scroll : undefined} />;
}
