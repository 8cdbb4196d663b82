// Ink has Yoga lay a tree out after every commit. This does so only if something may have moved, and keeps
// the result for any tree of the same shape. On a host, that is mostly another player's.
import { createMemo } from '../../source/terminal/memo.js';
import { contentOf, type InkNode, type Props } from './dom.js';
import { fits, type Place, placesFor } from './places.js';

/** A new text moves nothing if Yoga would have had the same answers from it. */
function mayHaveMoved(node: InkNode): boolean {
  if (!node.isStale) return false;
  if (node.shape === undefined) return true;
  if (node.nodeName === 'ink-text') return !fits(node, node.place);
  return node.place.children.length > 0 && node.childNodes.some(mayHaveMoved);
}

/** Each style gets a short name, as the shape of a tree is made of dozens. */
const names = createMemo<string>(5000);
let named = 0;

function nameOf(style: Props): string {
  let text = '';
  for (const name in style) {
    const value = style[name as keyof Props];
    if (name === 'children' || name === 'ref') continue;
    text += `${name}:${typeof value === 'object' ? JSON.stringify(value) : value};`;
  }
  return names(text, () => `[${named++} `);
}

/** All that the layout depends on, but for where a text would break. */
function shapeOf(node: InkNode): string {
  const isText = node.nodeName === 'ink-text';
  node.shape ??= isText ? '' : nameOf(node.style);
  if (node.isHidden) return '-';
  if (isText) return `${contentOf(node).width}x${contentOf(node).height} `;
  let { shape } = node;
  for (const child of node.childNodes) shape += shapeOf(child);
  return `${shape}]`;
}

/** Says whether every text fits its place. Two of one size may break differently. */
function put(node: InkNode, place: Place): boolean {
  const { left, top, width, height } = node.place;
  node.place = place;
  if (left !== place.left || top !== place.top || width !== place.width || height !== place.height) {
    node.isStale = node.isReshaped = true;
  }
  let allFit = fits(node, place);
  for (let index = 0; index < place.children.length; index++) {
    const child = node.childNodes[index] as InkNode;
    allFit = put(child, place.children[index] as Place) && allFit;
    node.isStale ||= child.isStale;
  }
  return allFit;
}

const layouts = createMemo<{ place?: Place }>(500);

export function layOut(root: InkNode): void {
  if (!mayHaveMoved(root)) return;
  const known = layouts(shapeOf(root), () => ({}));
  if (known.place && put(root, known.place)) return;
  known.place = placesFor(root);
  put(root, known.place);
}
