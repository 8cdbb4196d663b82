import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { createMemo } from '../../../terminal/memo.js';
import { useSession } from '../../context.js';

export type Rows = {
  /** For the box, which asks flexbox for the height `wanted`, and may be shrunk. */
  readonly box: RefObject<DOMElement | null>;
  readonly wanted: number;
  /** How many rows it got. */
  readonly height: number;
};

/**
 * A list learns its height only once it is laid out, and renders again if it had assumed another. So it
 * first assumes the height of the last list that was as long and as wide, in a window of the same size.
 */
const assumptions = createMemo<{ most: number }>(500);

/** Lets flexbox decide how much of a list of `total` rows is in sight. `width` only tells lists apart. */
export function useRows(total: number, width = 0): Rows {
  const { size, isActive } = useSession();
  const box = useRef<DOMElement>(null);
  const [assumed] = useState(() =>
    assumptions(`${size.columns} ${size.rows} ${total} ${width}`, () => ({ most: Infinity })),
  );
  const [most, setMost] = useState(assumed.most);
  const isMeasured = useRef(false);
  const wanted = Math.min(total, size.rows);
  useLayoutEffect(() => {
    if (!isActive || !box.current) return;
    const { height } = measureElement(box.current);
    const found = height < wanted ? height : Infinity;
    if (!isMeasured.current) assumed.most = found;
    isMeasured.current = true;
    if (found !== most) setMost(found);
  });
  return { box, wanted, height: Math.min(wanted, most) };
}
