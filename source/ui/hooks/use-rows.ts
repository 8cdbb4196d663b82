import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { useSession } from '../context.js';

export type Rows = {
  /** For the box, which asks flexbox for the height `wanted`, and may be shrunk. */
  readonly box: RefObject<DOMElement | null>;
  readonly wanted: number;
  /** How many rows it got. */
  readonly height: number;
};

/** Lets flexbox decide how much of a list of `total` rows is in sight. */
export function useRows(total: number): Rows {
  const { size, isActive } = useSession();
  const box = useRef<DOMElement>(null);
  const [most, setMost] = useState(Infinity);
  const wanted = Math.min(total, size.rows);
  useLayoutEffect(() => {
    if (!isActive || !box.current) return;
    const { height } = measureElement(box.current);
    setMost(height < wanted ? height : Infinity);
  });
  return { box, wanted, height: Math.min(wanted, most) };
}
