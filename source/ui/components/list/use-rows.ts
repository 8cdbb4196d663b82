import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { useSession } from '../../context.js';
import { asArrow } from '../../hooks/use-keys.js';

export type Rows = {
  /** The ref for the list's box, which asks for the height `wanted` and may be shrunk. */
  readonly box: RefObject<DOMElement | null>;
  readonly total: number;
  readonly wanted: number;
  /** How many rows are in sight. */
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

/** How many rows a key moves in a list, if it is one that moves. */
export const rowsMovedBy = (key: string, { height, total }: Rows): number | undefined =>
  ({ Up: -1, Down: 1, PgUp: -height, PgDn: height, Home: -total, End: total })[asArrow(key)];
