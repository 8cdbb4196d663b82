// Reads the tree that Ink has laid out, and draws it into rows of cells. Ink's own renderer parses the styles of
// every text and builds a string for the whole screen at each commit, which is most of what a key would cost.
import { type DOMElement, measureElement } from 'ink';
import { type Block, borderOn, boxBlocks, textBlocks, textIn } from './blocks.js';
import { blank, type Cell, isSecondHalf, type Row } from './cells.js';

/** Gives the rows of an Ink root. A row that has not changed since the last call is the same array. */
export type Renderer = (root: DOMElement) => readonly Row[];

/** The part of the screen that may be drawn on. `right` and `bottom` lie just outside it. */
type Clip = { readonly left: number; readonly right: number; readonly top: number; readonly bottom: number };

/** An element's blocks, with all that they were made from. */
type Drawing = { look: unknown; text: string; width: number; height: number; blocks: readonly Block[] };

const unclipped: Clip = { left: 0, right: Infinity, top: -Infinity, bottom: Infinity };

const drawings = new WeakMap<DOMElement, Drawing>();

/** Yoga's `Display.None`, which both `display="none"` and Suspense set. */
const displayNone = 1;

/** Every frame is drawn here, and only the rows that have changed are copied out. */
const canvas: Cell[][] = [];

export type Bounds = { left: number; top: number; readonly width: number; readonly height: number };

/** Where a box lies in the frame. A hidden one lies nowhere. */
export function boundsOf(box: DOMElement): Bounds | undefined {
  const bounds = { left: 0, top: 0, ...measureElement(box) };
  for (let element: DOMElement | undefined = box; element?.yogaNode; element = element.parentNode) {
    if (element.yogaNode.getDisplay() === displayNone) return undefined;
    bounds.left += element.yogaNode.getComputedLeft();
    bounds.top += element.yogaNode.getComputedTop();
  }
  return bounds;
}

function blocksOf(element: DOMElement, width: number, height: number): readonly Block[] {
  const isText = element.nodeName === 'ink-text';
  const text = isText ? textIn(element) : '';
  // Each render of a `Text` makes a new transform, and each render of a `Box` a new style.
  const look = element.internal_transform ?? element.style;
  const last = drawings.get(element);
  if (last?.look === look && last.text === text && last.width === width && last.height === height) {
    return last.blocks;
  }
  const blocks = isText ? textBlocks(element, text, width) : boxBlocks(element, width, height);
  drawings.set(element, { look, text, width, height, blocks });
  return blocks;
}

function stamp(rows: readonly Row[], x: number, y: number, clip: Clip): void {
  const top = Math.max(y, clip.top);
  const bottom = Math.min(y + rows.length, clip.bottom, canvas.length);
  // Ink leaves out all of a block that begins above the screen.
  if (top < 0) return;
  for (let row = top; row < bottom; row++) {
    const [from, to] = [rows[row - y] as Row, canvas[row] as Cell[]];
    let start = Math.max(0, clip.left - x);
    let end = Math.min(from.length, clip.right - x);
    // A wide character on the edge of the clip belongs to the side of its first half.
    if (start > 0 && isSecondHalf(from[start])) start++;
    if (end < from.length && isSecondHalf(from[end])) end++;
    end = Math.min(end, to.length - x);
    for (let at = start; at < end; at++) to[x + at] = from[at] as Cell;
  }
}

/** As in Ink, only the innermost box that hides its overflow clips. */
function clipInside({ style }: DOMElement, x: number, y: number, width: number, height: number): Clip {
  let { left, right, top, bottom } = unclipped;
  if (style.overflowX === 'hidden') {
    left = Math.max(left, x + borderOn(style, 'Left'));
    right = Math.min(right, x + width - borderOn(style, 'Right'));
  }
  if (style.overflowY === 'hidden') {
    top = Math.max(top, y + borderOn(style, 'Top'));
    bottom = Math.min(bottom, y + height - borderOn(style, 'Bottom'));
  }
  return { left, right, top, bottom };
}

function draw(element: DOMElement, parentX: number, parentY: number, clip: Clip): void {
  const { yogaNode, style, nodeName } = element;
  if (!yogaNode || yogaNode.getDisplay() === displayNone) return;
  const x = parentX + yogaNode.getComputedLeft();
  const y = parentY + yogaNode.getComputedTop();
  const isText = nodeName === 'ink-text';
  const clips = style.overflowX === 'hidden' || style.overflowY === 'hidden';
  let inner = clip;
  // Each question to Yoga is a call into WebAssembly, so a box that draws nothing is not asked for its size.
  if (isText || clips || style.borderStyle || style.backgroundColor) {
    const width = yogaNode.getComputedWidth();
    const height = isText ? 0 : yogaNode.getComputedHeight();
    for (const block of blocksOf(element, width, height)) stamp(block.rows, x + block.x, y + block.y, clip);
    if (clips) inner = clipInside(element, x, y, width, height);
  }
  if (isText) return;
  for (const child of element.childNodes) draw(child as DOMElement, x, y, inner);
}

function isSame(row: Row, drawn: Row, length: number): boolean {
  if (row.length !== length) return false;
  for (let at = 0; at < length; at++) if (row[at] !== drawn[at]) return false;
  return true;
}

export function createRenderer(): Renderer {
  let rows: readonly Row[] = [];
  return (root) => {
    const width = root.yogaNode?.getComputedWidth() ?? 0;
    const height = root.yogaNode?.getComputedHeight() ?? 0;
    for (let y = 0; y < height; y++) {
      const row = canvas[y] ?? [];
      // The extra cell is for the second half of a wide character in the last column.
      for (let x = 0; x <= width; x++) row[x] = blank;
      canvas[y] = row;
    }
    draw(root, 0, 0, unclipped);
    rows = canvas.slice(0, height).map((drawn, y) => {
      let length = width + 1;
      while (length > 0 && drawn[length - 1] === blank) length--;
      const last = rows[y];
      return last && isSame(last, drawn, length) ? last : drawn.slice(0, length);
    });
    return rows;
  };
}
