// Stands in for Ink's dom.js. The same tree, except that it notes what has changed since the last frame,
// and that a text which changes but keeps its size does not have Yoga lay the screen out again.
import type { BoxProps } from 'ink';
import Yoga, { type Node as YogaNode } from 'yoga-layout';
import type { Drawing } from './renderer.js';
import { type Measured, measure, sanitize, wrap } from './text.js';

type Style = BoxProps & { readonly textWrap?: string };
type Transform = (text: string, index: number) => string;

export class InkNode {
  readonly nodeName: string;
  readonly yogaNode: YogaNode | undefined;
  parentNode: InkNode | undefined;
  childNodes: InkNode[] = [];
  style: Style = {};
  nodeValue = '';
  transform: Transform | undefined;
  /** Whether it, or anything in it, has changed since it was drawn. */
  isStale = true;
  hasLostChild = false;
  drawing: Drawing | undefined;
  /** Of an `ink-text`: all the text in it, until that changes. */
  content: Measured | undefined;
  /** Of an `ink-text`: each width that Yoga has offered it, and the size that it then asked for. */
  answers: { offered: number; size: Measured }[] | undefined;

  constructor(nodeName: string) {
    this.nodeName = nodeName;
    if (nodeName === '#text' || nodeName === 'ink-virtual-text') return;
    this.yogaNode = Yoga.Node.create();
    if (nodeName === 'ink-text') this.yogaNode.setMeasureFunc((offered) => answer(this, offered));
  }

  set internal_transform(transform: Transform) {
    this.transform = transform;
    touch(this);
  }
}

function squash(node: InkNode): string {
  let text = node.nodeValue;
  node.childNodes.forEach((child, index) => {
    const inner = squash(child);
    text += inner && child.transform ? child.transform(inner, index) : inner;
  });
  return text;
}

export const contentOf = (node: InkNode): Measured => (node.content ??= measure(sanitize(squash(node))));

function sizeWithin(node: InkNode, width: number): Measured {
  const content = contentOf(node);
  // Yoga offers less than a column when it is only asking whether the text could shrink.
  const fits = content.width <= width || (content.width >= 1 && width > 0 && width < 1);
  return fits ? content : wrap(content.text, width, node.style.textWrap);
}

function answer(node: InkNode, offered: number): Measured {
  const size = sizeWithin(node, offered);
  node.answers ??= [];
  if (!node.answers.some((earlier) => Object.is(earlier.offered, offered)))
    node.answers.push({ offered, size });
  return size;
}

/** Those that Yoga has measured, and that have changed in this commit. */
const changedTexts: InkNode[] = [];

function touch(changed: InkNode): void {
  for (let node: InkNode | undefined = changed; node; node = node.parentNode) {
    node.isStale = true;
    if (node.content && node.answers) changedTexts.push(node);
    node.content = undefined;
  }
}

const isMounted = (node: InkNode | undefined): boolean =>
  node !== undefined && (node.nodeName === 'ink-root' || isMounted(node.parentNode));

/** Ink's reconciler calls this after each commit, before the layout. */
export function remeasure(): void {
  for (let node = changedTexts.pop(); node; node = changedTexts.pop()) {
    const text = node;
    // A removed node's Yoga node has been freed.
    if (!isMounted(text)) continue;
    const isSame = text.answers?.every(({ offered, size }) => {
      const { width, height } = sizeWithin(text, offered);
      return width === size.width && height === size.height;
    });
    if (isSame) continue;
    text.answers = undefined;
    text.yogaNode?.markDirty();
  }
}

export const createNode = (nodeName: string): InkNode => new InkNode(nodeName);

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
  parent.hasLostChild = true;
  touch(parent);
}

function covers(a: Record<string, unknown>, b: Record<string, unknown>): boolean {
  for (const name in a) if (a[name] !== b[name]) return false;
  return true;
}

/** `Box` and `Text` make a new style at each render. The old one is kept if it says the same. */
export function setStyle(node: InkNode, style: Style = {}): void {
  if (covers(style, node.style) && covers(node.style, style)) return;
  node.style = style;
  touch(node);
}

/** The only attributes are for Ink's screen reader output, in place of which this app has plain mode. */
export function setAttribute(): void {}
