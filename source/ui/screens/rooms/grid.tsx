import type { ReactElement } from 'react';
import { Scroll } from '../../components/list/scroll.js';
import { clamp } from '../../layout.js';

type Props<Item> = {
  readonly items: readonly Item[];
  /** The room there is. What does not fit in it scrolls. */
  readonly width: number;
  readonly height: number;
  readonly least: number;
  readonly most: number;
  /** Must fill `width` exactly. */
  cell(item: Item, width: number): string;
  readonly isPassive?: boolean;
};

const gap = 3;

/** People in as few columns as will hold them, and with air between the rows if there is room to spare. */
export function Grid<Item>({
  items,
  width,
  height,
  least,
  most,
  cell,
  isPassive,
}: Props<Item>): ReactElement {
  const fitting = Math.floor((width + gap) / (least + gap));
  const columns = clamp(Math.ceil(items.length / Math.max(1, height)), 1, fitting);
  const cellWidth = Math.min(most, Math.floor((width + gap) / columns) - gap);
  const rows = Math.ceil(items.length / columns);
  const pitch = 2 * rows <= height ? 2 : 1;

  function line(row: number): string {
    if (row % pitch !== 0) return '';
    // Down each column while all are in sight. A list that scrolls goes across, so the leaders stay on top.
    const indexOf = (column: number): number =>
      rows <= height ? column * rows + row / pitch : row * columns + column;
    const shown = Array.from({ length: columns }, (_, column) => items[indexOf(column)]);
    return shown.flatMap((item) => (item === undefined ? [] : cell(item, cellWidth))).join(' '.repeat(gap));
  }

  const length = Math.max(0, (rows - 1) * pitch + 1);
  const slice = (start: number, end: number): string[] =>
    Array.from({ length: end - start }, (_, index) => line(start + index));
  return <Scroll lines={{ length, slice }} width={columns * (cellWidth + gap) - gap} isPassive={isPassive} />;
}
