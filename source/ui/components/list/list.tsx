import type { ReactElement } from 'react';
import { useKey } from '../../hooks/use-keys.js';
import { clamp } from '../../layout.js';
import { rowsMovedBy, useRows } from './use-rows.js';
import type { DrawRows } from './viewport.js';
import { Viewport } from './viewport.js';

type Props = {
  readonly total: number;
  readonly width: number;
  readonly cursor?: number;
  /** Receives the row that an arrow, a page key, Home or End moves the cursor to. It may lie past either end. */
  onMove?(to: number): void;
  readonly children: DrawRows;
};

/** A list that takes the room there is, and keeps its cursor near the middle. */
export function List({ total, width, cursor = 0, onMove, children }: Props): ReactElement {
  const rows = useRows(total);
  useKey((key) => {
    const by = rowsMovedBy(key, rows);
    if (by !== undefined) onMove?.(cursor + by);
  });
  const start = clamp(cursor - Math.floor(rows.height / 2), 0, total - rows.height);
  return <Viewport {...{ rows, width, start, children }} />;
}
