// Stands in for Ink's dom.js. The same tree, except that it notes what has changed since the last frame,
// and that a text which changes but keeps its size does not have Yoga lay the screen out again.
import type { BoxProps, TextProps } from 'ink';
import Yoga, { type MeasureMode, type Node as YogaNode } from 'yoga-layout';
import { type Drawing, drawRows } from './renderer.js';
import { type Measured, measure, type Styler, wrap } from './text.js';

export type Props = BoxProps & TextProps;

/** What Yoga was told when it offered a text some width. It takes no notice of a width if it gave its own. */
type Answer = { readonly offered: number; readonly width: number | undefined; readonly height: number };

/** A Yoga node that can measure text is slow to make, so one that is let go waits for the next text. */
type Measurer = { readonly yoga: YogaNode; node: InkNode | undefined };
const spareMeasurers: Measurer[] = [];
const mostSpare = 500;

function createMeasurer(): Measurer {
  const measurer: Measurer = { yoga: Yoga.Node.create(), node: undefined };
  measurer.yoga.setFlexShrink(1);
  measurer.yoga.setMeasureFunc((offered, mode) => answer(measurer.node as InkNode, offered, mode));
  return measurer;
}

const none: readonly never[] = [];

export class InkNode {
  readonly nodeName: string;
  yogaNode: YogaNode | undefined;
  measurer: Measurer | undefined;
  parentNode: InkNode | undefined;
  childNodes: readonly InkNode[] = none;
  /** The props of its `Box` or `Text`. */
  style: Props;
  /** Its own text. A `Text` that holds only a string has no node for it. */
  nodeValue = '';
  styler: Styler | undefined;
  /** Whether it, or anything in it, has changed since it was drawn. */
  isStale = true;
  /** Whether it must be drawn again whole, as its style has changed or a child has gone. */
  isReshaped = true;
  drawing: Drawing | undefined;
  /** Of an `ink-text`: all the text in it, until that changes. */
  content: Measured | undefined;
  answers: readonly Answer[] = none;

  constructor(nodeName: string, style: Props = {}) {
    this.nodeName = nodeName;
    this.style = style;
    if (nodeName === 'ink-text') {
      this.measurer = spareMeasurers.pop() ?? createMeasurer();
      this.measurer.node = this;
      this.yogaNode = this.measurer.yoga;
    } else if (nodeName === 'ink-box' || nodeName === 'ink-root') this.yogaNode = Yoga.Node.create();
  }
}

/** Lets go of the Yoga nodes of a tree that has been removed. */
export function release(node: InkNode): void {
  const { yogaNode, measurer } = node;
  node.yogaNode = node.measurer = undefined;
  if (!measurer || spareMeasurers.length >= mostSpare) yogaNode?.free();
  else {
    measurer.node = undefined;
    measurer.yoga.markDirty();
    spareMeasurers.push(measurer);
  }
  if (!measurer) node.childNodes.forEach(release);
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

function sizeWithin(node: InkNode, width: number): Measured {
  const content = contentOf(node);
  // Yoga offers less than a column when it is only asking whether the text could shrink.
  const fits = content.width <= width || (content.width >= 1 && width > 0 && width < 1);
  return fits ? content : wrap(content.text, width, node.style.wrap);
}

function answer(node: InkNode, offered: number, mode: MeasureMode): Measured {
  const size = sizeWithin(node, offered);
  const width = mode === Yoga.MEASURE_MODE_EXACTLY ? undefined : size.width;
  if (!node.answers.some((earlier) => Object.is(earlier.offered, offered) && earlier.width === width)) {
    node.answers = [...node.answers, { offered, width, height: size.height }];
  }
  return size;
}

/** Those that Yoga has measured, and that have changed in this commit. */
const changedTexts: InkNode[] = [];

export function touch(changed: InkNode): void {
  for (let node: InkNode | undefined = changed; node; node = node.parentNode) {
    node.isStale = true;
    if (node.content && node.answers.length > 0) changedTexts.push(node);
    node.content = undefined;
  }
}

function keepsItsSize(node: InkNode): boolean {
  return node.answers.every(({ offered, width, height }) => {
    const size = sizeWithin(node, offered);
    return size.height === height && size.width === (width ?? size.width);
  });
}

/** For after each commit, before the layout. */
export function remeasure(): void {
  for (let node = changedTexts.pop(); node; node = changedTexts.pop()) {
    if (!node.yogaNode || keepsItsSize(node)) continue;
    node.answers = none;
    node.yogaNode.markDirty();
  }
}

/** Ink makes only the root through this. source/terminal/ looks for `drawRows`, to skip the frame's text. */
export function createNode(nodeName: string): InkNode {
  const root = new InkNode(nodeName);
  return Object.assign(root, { drawRows: () => drawRows(root) });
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
  const index = found < 0 ? parent.childNodes.length : found;
  parent.childNodes = parent.childNodes.toSpliced(index, 0, child);
  child.parentNode = parent;
  if (child.yogaNode) parent.yogaNode?.insertChild(child.yogaNode, index);
  touch(parent);
}

export const appendChildNode = (parent: InkNode, child: InkNode): void => insertBeforeNode(parent, child);

export function removeChildNode(parent: InkNode, child: InkNode): void {
  if (child.yogaNode) child.parentNode?.yogaNode?.removeChild(child.yogaNode);
  child.parentNode = undefined;
  parent.childNodes = parent.childNodes.filter((each) => each !== child);
  if (child.yogaNode) parent.isReshaped = true;
  touch(parent);
}

/** Ink's reconciler imports these, but only for the parts of it that elements.ts replaces. */
export const setStyle = undefined;
export const setAttribute = undefined;
