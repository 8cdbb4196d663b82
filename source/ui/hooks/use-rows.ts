import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { createMemo } from '../../terminal/memo.js';
import { useSession } from '../context.js';

export type Rows = {
  /** For the box, which asks flexbox for the height `wanted`, and may be shrunk. */
  readonly box: RefObject<DOMElement | null>;
  readonly wanted: number;
  /** How many rows it got. */
  readonly height: number;
};

const firstHeights = createMemo<{ most: number }>(500);

/** Lets flexbox decide how much of a list of `total` rows is in sight. */
export function useRows(total: number, kind: string | number = ''): Rows {
  const { size, isActive } = useSession();
  const box = useRef<DOMElement>(null);
  const [first] = useState(() =>
    firstHeights(`${size.columns} ${size.rows} ${total} ${kind}`, () => ({ most: Infinity })),
  );
  const isNew = useRef(true);
  const [most, setMost] = useState(first.most);
  const wanted = Math.min(total, size.rows);
  useLayoutEffect(() => {
    if (!isActive || !box.current) return;
    const { height } = measureElement(box.current);
    const found = height < wanted ? height : Infinity;
    if (isNew.current) first.most = found;
    isNew.current = false;
    if (found !== most) setMost(found);
  });
  return { box, wanted, height: Math.min(wanted, most) };
}
