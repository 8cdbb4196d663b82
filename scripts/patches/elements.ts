// Makes `Box` and `Text` elements of the renderer itself, as `div` is in a browser. In Ink each is a
// component around such an element, so React has twice the nodes to visit and two styles to compare.
import Yoga from 'yoga-layout';
import applyStyles from '../../node_modules/ink/build/styles.js';
import { InkNode, type Props, release, remeasure, removeChildNode, touch } from './dom.js';
import { stylerOf } from './text.js';

type Fields = Record<string, unknown>;

/** Where those of a `Box` differ from Yoga's, or must be put back when the prop goes. */
const boxDefaults: Fields = { flexDirection: 'row', flexShrink: 1, flexWrap: 'nowrap' };

const isString = (children: unknown): boolean => typeof children === 'string' || typeof children === 'number';
const isEmpty = ({ children }: Props): boolean => children === undefined || children === null;

function refuseUnsupported(type: string, props: Props): void {
  if ('style' in props || (type === 'ink-box' && props.backgroundColor)) {
    throw new Error('The patched Ink has no <Static>, no <Transform> and no background for a <Box>');
  }
}

/** The props that differ, but for the children, with their new values. */
function changes(before: Fields, after: Fields): Fields | undefined {
  let changed: Fields | undefined;
  for (const name in after) {
    if (after[name] === before[name] || name === 'children' || name === 'ref') continue;
    changed ??= {};
    changed[name] = after[name];
  }
  for (const name in before) {
    if (name in after || name === 'children' || name === 'ref') continue;
    changed ??= {};
    changed[name] = boxDefaults[name];
  }
  return changed;
}

/** A `Text` of nothing takes no place, not even a gap. */
const showText = ({ yogaNode, style }: InkNode): void =>
  yogaNode?.setDisplay(isEmpty(style) ? Yoga.DISPLAY_NONE : Yoga.DISPLAY_FLEX);

function createInstance(type: string, props: Props, _: InkNode, context: { isInsideText: boolean }): InkNode {
  refuseUnsupported(type, props);
  if (type === 'ink-box' && context.isInsideText) throw new Error('<Box> can’t be nested inside <Text>');
  const node = new InkNode(context.isInsideText ? 'ink-virtual-text' : type, props);
  if (type === 'ink-text') {
    node.styler = stylerOf(props);
    if (isString(props.children)) node.nodeValue = String(props.children);
    showText(node);
  } else if (node.yogaNode) {
    if (!('flexDirection' in props)) node.yogaNode.setFlexDirection(Yoga.FLEX_DIRECTION_ROW);
    if (!('flexShrink' in props)) node.yogaNode.setFlexShrink(1);
    applyStyles(node.yogaNode, props);
  }
  return node;
}

function commitUpdate(node: InkNode, type: string, before: Props, props: Props): void {
  node.style = props;
  const changed = changes(before, props);
  if (changed) refuseUnsupported(type, props);
  if (type === 'ink-text') {
    const text = isString(props.children) ? String(props.children) : '';
    const isToggled = isEmpty(before) !== isEmpty(props);
    if (!changed && !isToggled && text === node.nodeValue) return;
    if (changed) node.styler = stylerOf(props);
    if (isToggled) showText(node);
    node.nodeValue = text;
    node.isReshaped ||= isToggled;
    touch(node);
  } else if (changed && node.yogaNode) {
    applyStyles(node.yogaNode, changed);
    node.isReshaped = true;
    touch(node);
  }
}

function removeChild(parent: InkNode, child: InkNode): void {
  removeChildNode(parent, child);
  release(child);
}

/** Ink's settings for React's reconciler, with these in place of its own. */
export const withElements = (ink: { resetAfterCommit(root: InkNode): void }, urgent: number): object => ({
  ...ink,
  createInstance,
  commitUpdate,
  removeChild,
  removeChildFromContainer: removeChild,
  shouldSetTextContent: (type: string, props: Props) => type === 'ink-text' && isString(props.children),
  // Node's `queueMicrotask` makes an async resource for each call.
  scheduleMicrotask: (task: () => void) => void Promise.resolve().then(task),
  maySuspendCommit: () => false,
  resolveUpdatePriority: () => urgent,
  resetAfterCommit(root: InkNode): void {
    remeasure();
    ink.resetAfterCommit(root);
  },
});
