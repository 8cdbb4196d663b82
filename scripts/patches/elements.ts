// Makes `Box` and `Text` elements of the renderer itself, as `div` is in a browser. In Ink each is a
// component around such an element, so React has twice the nodes to visit and two styles to compare.
import { InkNode, type Props, removeChildNode, restyle, takesNoPlace, touch } from './dom.js';
import { stylerOf } from './text.js';

type Fields = Record<string, unknown>;

const isString = (children: unknown): boolean => typeof children === 'string' || typeof children === 'number';
const ownText = ({ children }: Props): string => (isString(children) ? String(children) : '');

function refuseUnsupported(type: string, props: Props): void {
  if ('style' in props || (type === 'ink-box' && props.backgroundColor)) {
    throw new Error('The patched Ink has no <Static>, no <Transform> and no background for a <Box>');
  }
}

/** Whether any prop does, but for the children. */
function differ(before: Fields, after: Fields): boolean {
  for (const name in after) {
    if (after[name] !== before[name] && name !== 'children' && name !== 'ref') return true;
  }
  for (const name in before) if (!(name in after) && name !== 'children' && name !== 'ref') return true;
  return false;
}

function createInstance(type: string, props: Props, _: InkNode, context: { isInsideText: boolean }): InkNode {
  refuseUnsupported(type, props);
  if (type === 'ink-box' && context.isInsideText) throw new Error('<Box> can’t be nested inside <Text>');
  const node = new InkNode(context.isInsideText ? 'ink-virtual-text' : type, props);
  if (type === 'ink-text') {
    node.styler = stylerOf(props);
    node.nodeValue = ownText(props);
  }
  return node;
}

function commitUpdate(node: InkNode, type: string, before: Props, props: Props): void {
  node.style = props;
  const isRestyled = differ(before, props);
  if (isRestyled) refuseUnsupported(type, props);
  if (type === 'ink-box' ? isRestyled : node.isHidden !== takesNoPlace(node.nodeName, props))
    restyle(node, props);
  if (type === 'ink-box' || (!isRestyled && ownText(props) === node.nodeValue)) return;
  if (isRestyled) node.styler = stylerOf(props);
  node.nodeValue = ownText(props);
  touch(node);
}

/** Ink's settings for React's reconciler, with these in place of its own. */
export const withElements = (ink: object, urgent: number): object => ({
  ...ink,
  createInstance,
  commitUpdate,
  removeChild: removeChildNode,
  removeChildFromContainer: removeChildNode,
  shouldSetTextContent: (type: string, props: Props) => type === 'ink-text' && isString(props.children),
  // Node's `queueMicrotask` makes an async resource for each call.
  scheduleMicrotask: (task: () => void) => void Promise.resolve().then(task),
  maySuspendCommit: () => false,
  resolveUpdatePriority: () => urgent,
});
