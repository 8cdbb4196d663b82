import type { DOMElement } from 'ink';
import type { RefObject } from 'react';
import type { MouseEvent, Point } from './mouse-reports.js';
import { boundsOf } from './renderer.js';

export type MouseHandlers = {
  /** Receives the cell that was clicked, counted from the box's corner. */
  onClick?(point: Point): void;
  onWheel?(by: 1 | -1): void;
};

export type MouseTarget = { readonly box: DOMElement; readonly handlers: RefObject<MouseHandlers> };

/**
 * Gives an event to the smallest box under the pointer that takes it. The wheel also works from anywhere else,
 * on the largest box that takes it.
 */
export function deliver({ column, row, wheel }: MouseEvent, targets: Iterable<MouseTarget>): void {
  const takers = [...targets]
    .flatMap(({ box, handlers: { current: handlers } }) => {
      const bounds = (wheel ? handlers.onWheel : handlers.onClick) && boundsOf(box);
      return bounds ? { ...bounds, ...handlers } : [];
    })
    .sort((a, b) => a.width * a.height - b.width * b.height);
  const under = takers.find(
    ({ left, top, width, height }) =>
      column >= left && column < left + width && row >= top && row < top + height,
  );
  if (wheel) (under ?? takers.at(-1))?.onWheel?.(wheel);
  else under?.onClick?.({ column: column - under.left, row: row - under.top });
}
