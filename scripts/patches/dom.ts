// Stands in for Ink's dom.js. The same tree, except that it notes what has changed since the last frame,
// and that its nodes own nothing of Yoga's: layout.ts gives each a place.
import type { BoxProps, TextProps } from 'ink';
import { layOut } from './layout.js';
import { nowhere, type Place } from './places.js';
import { drawRows } from './renderer.js';
import { type Mark, type Measured, measure, type Styler } from './text.js';

export type Props = BoxProps & TextProps;

const none: readonly never[] = [];

export class InkNode {
  readonly nodeName: string;
  /** Ink asks this for the layout, so a node answers for itself. One that is part of a text has none. */
  yogaNode: InkNode | undefined;
  parentNode: InkNode | undefined;
  childNodes: readonly InkNode[] = none;
  /** The props of its `Box` or `Text`. */
  style: Props;
  /** Its own text. A `Text` that holds only a string has no node for it. */
  nodeValue = '';
  styler: Styler | undefined;
  /** Of an `ink-text`: all the text in it, until that changes. */
  content: Measured | undefined;
  /** Its style's part in the shape of a tree. Absent while a new style or new children await a layout. */
  shape: string | undefined;
  place: Place = nowhere;
  /** Whether it, or anything in it, has changed since it was drawn. */
  isStale = true;
  /** Whether it must be drawn again whole, as its style or place has changed, or a child has gone. */
  isReshaped = true;
  isHidden: boolean;
  /** Its text or its border, as last drawn. */
  marks: readonly Mark[] = none;
  clips = false;
  /** The rows that it and its children draw on, counted from its parent's top. They can lie outside it. */
  from = 0;
  to = 0;

  constructor(nodeName: string, style: Props = {}) {
    this.nodeName = nodeName;
    this.style = style;
    this.isHidden = takesNoPlace(nodeName, style);
    if (nodeName !== '#text' && nodeName !== 'ink-virtual-text') this.yogaNode = this;
  }

  getComputedLeft(): number {
    return this.place.left;
  }
  getComputedTop(): number {
    return this.place.top;
  }
  getComputedWidth(): number {
    return this.place.width;
  }
  getComputedHeight(): number {
    return this.place.height;
  }
}

/** Ink makes only the root through this, and lays it out as it would a Yoga node. */
export function createNode(nodeName: string): InkNode {
  const root = new InkNode(nodeName);
  return Object.assign(root, {
    setWidth(width: number): void {
      if (width !== root.style.width) restyle(root, { flexDirection: 'column', flexShrink: 0, width });
    },
    calculateLayout: () => layOut(root),
    free() {},
    freeRecursive() {},
    // source/terminal/ looks for this, to skip the frame's text.
    drawRows: () => drawRows(root),
  });
}

function squash(node: InkNode): string {
  let text = node.nodeValue;
  for (const child of node.childNodes) {
    const inner = squash(child);
    text += inner && child.styler ? child.styler(inner) : inner;
  }
  return text;
}

export const contentOf = (node: InkNode): Measured => (node.content ??= measure(squash(node)));

/** Not even a gap is left for a `Text` of nothing. */
export const takesNoPlace = (nodeName: string, style: Props): boolean =>
  nodeName === 'ink-text'
    ? style.children === undefined || style.children === null
    : 'display' in style && style.display !== 'flex';

export function touch(changed: InkNode): void {
  for (let node: InkNode | undefined = changed; node; node = node.parentNode) {
    node.isStale = true;
    node.content = undefined;
  }
}

/** For a change that may move the node, and others with it. */
export function restyle(node: InkNode, style: Props): void {
  node.style = style;
  node.isHidden = takesNoPlace(node.nodeName, style);
  node.shape = undefined;
  node.isReshaped = true;
  touch(node);
}

export function createTextNode(text: string): InkNode {
  const node = new InkNode('#text');
  node.nodeValue = String(text);
  return node;
}

export function setTextNodeValue(node: InkNode, text: string): void {
  node.nodeValue = String(text);
  touch(node);
}

export function insertBeforeNode(parent: InkNode, child: InkNode, before?: InkNode): void {
  if (child.parentNode) removeChildNode(child.parentNode, child);
  const found = before ? parent.childNodes.indexOf(before) : -1;
  parent.childNodes = parent.childNodes.toSpliced(found < 0 ? parent.childNodes.length : found, 0, child);
  child.parentNode = parent;
  if (child.yogaNode) parent.shape = undefined;
  touch(parent);
}

export const appendChildNode = (parent: InkNode, child: InkNode): void => insertBeforeNode(parent, child);

export function removeChildNode(parent: InkNode, child: InkNode): void {
  child.parentNode = undefined;
  parent.childNodes = parent.childNodes.filter((each) => each !== child);
  if (child.yogaNode) restyle(parent, parent.style);
  else touch(parent);
}

/** Ink's reconciler imports these, but only for the parts of it that elements.ts replaces. */
export const setStyle = undefined;
export const setAttribute = undefined;
