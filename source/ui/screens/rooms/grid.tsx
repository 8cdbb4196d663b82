import type { ReactNode } from 'react';
import { Scroll } from '../../components/list.js';
import { Label } from '../../components/text/text.js';
import { clamp } from '../../layout.js';

type Props<Item> = {
  readonly items: readonly Item[];
  /** The room for the grid. Rows that do not fit scroll. */
  readonly width: number;
  readonly height: number;
  /** The least and the most columns for one cell. */
  readonly least: number;
  readonly most: number;
  cell(item: Item, width: number): ReactNode;
  readonly isPassive?: boolean;
};

const gap = 3;

/** People in as few columns as will hold them, and with air between the rows if there is room to spare. */
export function Grid<Item>({ items, width, height, least, most, cell, isPassive }: Props<Item>) {
  const fitting = Math.floor((width + gap) / (least + gap));
  const columns = clamp(Math.ceil(items.length / Math.max(1, height)), 1, fitting);
  const cellWidth = Math.min(most, Math.floor((width + gap) / columns) - gap);
  const rows = Math.ceil(items.length / columns);
  const pitch = 2 * rows <= height ? 2 : 1;

  function line(row: number): ReactNode {
    if (row % pitch !== 0) return '';
    // Items run down the columns while all are in sight. A grid that scrolls runs across, to keep the leaders on top.
    const indexOf = (column: number): number =>
      rows <= height ? column * rows + row / pitch : row * columns + column;
    return Array.from({ length: columns }, (_, column) => {
      const item = items[indexOf(column)];
      return (
        item && (
          <Label key={column} width={cellWidth} marginRight={gap}>
            {cell(item, cellWidth)}
          </Label>
        )
      );
    });
  }

  const length = Math.max(0, (rows - 1) * pitch + 1);
  const slice = (start: number, end: number): ReactNode[] =>
    Array.from({ length: end - start }, (_, index) => line(start + index));
  return <Scroll lines={{ length, slice }} width={columns * (cellWidth + gap) - gap} isPassive={isPassive} />;
}
