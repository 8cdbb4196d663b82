// Stands in for Ink's renderer.js, which asks Yoga about every node and builds every cell at each frame.
// This visits only the nodes that have changed or moved, and builds only the rows that they touch.
// It has no output for screen readers, which get plain mode.
import renderBorder from '../../node_modules/ink/build/render-border.js';
import { blank, type Cell, fromCells, isSecondHalf } from '../../source/terminal/cells.js';
import { createMemo } from '../../source/terminal/memo.js';
import { contentOf, type InkNode, type Props } from './dom.js';
import { type Block, type Mark, measure, styled, wrap } from './text.js';

type Clip = { readonly x1: number; readonly x2: number; readonly y1: number; readonly y2: number };

const unclipped: Clip = { x1: -Infinity, x2: Infinity, y1: -Infinity, y2: Infinity };
const noMarks: readonly Mark[] = [];

function textMarks(node: InkNode): readonly Mark[] {
  const { place, styler } = node;
  const content = contentOf(node);
  const fitted = content.width > place.width ? wrap(content.text, place.width, node.style.wrap) : content;
  return (styler ? styled(fitted, styler) : fitted).marks;
}

const borders = createMemo<readonly Mark[]>(200);

function borderMarks(node: InkNode): readonly Mark[] {
  const { style, place, shape } = node;
  if (!style.borderStyle) return noMarks;
  return borders(`${place.width} ${place.height} ${shape}`, () => {
    const marks: Mark[] = [];
    const write = (x: number, y: number, text: string) => marks.push({ ...measure(text).marks[0], x, y });
    renderBorder(0, 0, node as never, { write } as never);
    return marks;
  });
}

/** For a text that has changed in place. */
function damageLines(before: Block, after: Block, top: number, damage: Uint8Array): void {
  for (let y = 0; y < Math.max(before.length, after.length); y++) {
    if (before[y] !== after[y]) damage[top + y] = 1;
  }
}

const hides = (style: Props, side: 'overflowX' | 'overflowY'): boolean =>
  style[side] === 'hidden' || style.overflow === 'hidden';

/** Brings a stale node's marks up to date, and sets to 1 each row of `damage` that may now look different. */
function refresh(node: InkNode, parentTop: number, damage: Uint8Array): void {
  const { from, to, marks, isReshaped } = node;
  const { top } = node.place;
  const isText = node.nodeName === 'ink-text';

  node.from = node.to = top;
  if (node.isHidden) node.marks = noMarks;
  else if (isText) node.marks = textMarks(node);
  else if (isReshaped) node.marks = borderMarks(node);
  for (const { y, block } of node.marks) node.to = Math.max(node.to, top + y + block.length);
  if (!isText && !node.isHidden) refreshChildren(node, parentTop, damage);

  if (isReshaped) {
    node.clips = !isText && (hides(node.style, 'overflowX') || hides(node.style, 'overflowY'));
    for (let y = from; y < to; y++) damage[parentTop + y] = 1;
    for (let y = node.from; y < node.to; y++) damage[parentTop + y] = 1;
  } else if (marks !== node.marks) {
    damageLines(marks[0]?.block ?? [], node.marks[0]?.block ?? [], parentTop + top, damage);
  }
  node.isStale = node.isReshaped = false;
}

function refreshChildren(node: InkNode, parentTop: number, damage: Uint8Array): void {
  const { top } = node.place;
  for (const child of node.childNodes) {
    if (child.isStale) refresh(child, parentTop + top, damage);
    node.from = Math.min(node.from, top + child.from);
    node.to = Math.max(node.to, top + child.to);
  }
}

/** As in Ink, only the innermost box that hides its overflow clips. */
function clipOf({ style, place: { width, height } }: InkNode, x: number, y: number): Clip {
  const [across, down] = [hides(style, 'overflowX'), hides(style, 'overflowY')];
  const border = (isShown?: boolean): number => (style.borderStyle && isShown !== false ? 1 : 0);
  return {
    x1: across ? x + border(style.borderLeft) : -Infinity,
    x2: across ? x + width - border(style.borderRight) : Infinity,
    y1: down ? y + border(style.borderTop) : -Infinity,
    y2: down ? y + height - border(style.borderBottom) : Infinity,
  };
}

/** The cells of the rows that are being built. */
type Canvas = (Cell[] | undefined)[];

function hasAnyRow(rows: Canvas, from: number, to: number): boolean {
  for (let y = Math.max(0, from); y < Math.min(to, rows.length); y++) if (rows[y]) return true;
  return false;
}

function stamp(rows: Canvas, block: Block, left: number, top: number, { x1, x2, y1, y2 }: Clip): void {
  if (left > x2 || Math.max(top, y1) < 0) return;
  const x = Math.max(left, x1);
  const bottom = Math.min(top + block.length, y2, rows.length);
  for (let y = Math.max(top, y1); y < bottom; y++) {
    const row = rows[y];
    const cells = block[y - top];
    if (!row || !cells) continue;
    // A wide character on an edge belongs to the side of its first half.
    const start = x - left + Number(isSecondHalf(cells[x - left]));
    let end = Math.min(cells.length, x2 - left);
    if (end < cells.length && isSecondHalf(cells[end])) end++;
    for (let at = start; at < end; at++) row[x + at - start] = cells[at] as Cell;
  }
}

function draw(node: InkNode, canvas: Canvas, parentLeft: number, parentTop: number, clip: Clip): void {
  if (node.isHidden || !hasAnyRow(canvas, parentTop + node.from, parentTop + node.to)) return;
  const x = parentLeft + node.place.left;
  const y = parentTop + node.place.top;
  for (const mark of node.marks) stamp(canvas, mark.block, x + mark.x, y + mark.y, clip);
  if (node.nodeName === 'ink-text') return;
  const inner = node.clips ? clipOf(node, x, y) : clip;
  for (const child of node.childNodes) draw(child, canvas, x, y, inner);
}

const frames = new WeakMap<InkNode, readonly Cell[][]>();
/** Both are kept for whoever is drawn next. New rows would live just long enough to burden the old heap. */
let damage = new Uint8Array(64);
const spareRows: Cell[][] = [];

function blankRow(width: number): Cell[] {
  const row = spareRows.pop() ?? [];
  for (let x = 0; x < width; x++) row[x] = blank;
  if (row.length > width) row.length = width;
  return row;
}

function trimEnd(cells: Cell[], width: number): Cell[] {
  const overflows = cells.length > width;
  while (cells[cells.length - 1] === blank) cells.pop();
  // Marks beyond the right edge leave holes, which Ink closes up.
  return overflows ? cells.filter(() => true) : cells;
}

/**
 * The rows of the frame. One that has not been touched is the same array as last time. One that has been
 * replaced stays as it was only until the next call, for any root.
 */
export function drawRows(root: InkNode): readonly (readonly Cell[])[] {
  const { width, height } = root.place;
  if (height > damage.length) damage = new Uint8Array(height);
  refresh(root, 0, damage.fill(0));

  const rows: Canvas = [];
  for (let y = 0; y < height; y++) rows.push(damage[y] ? blankRow(width) : undefined);
  draw(root, rows, 0, 0, unclipped);

  const before = frames.get(root) ?? [];
  const frame = rows.map((row, y) => (row ? trimEnd(row, width) : (before[y] ?? [])));
  for (let y = 0; y < before.length; y++) if (before[y] !== frame[y]) spareRows.push(before[y] as Cell[]);
  frames.set(root, frame);
  return frame;
}

export default function render(root: InkNode): { output: string; outputHeight: number; staticOutput: '' } {
  const lines = drawRows(root).map((cells) => fromCells(cells));
  return { output: lines.join('\n'), outputHeight: lines.length, staticOutput: '' };
}
