import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { Box, type DOMElement, render, Text } from 'ink';
import { createElement, createRef, type ReactNode } from 'react';
import { expect, test } from 'vitest';
import { fromCells, toCells } from '../../source/terminal/cells.js';
import { createRenderer } from '../../source/terminal/renderer.js';

type Tree = string | { type: 'box' | 'text'; props: object; children: Tree[] };

function elementOf(tree: Tree): ReactNode {
  if (typeof tree === 'string') return tree;
  return createElement(tree.type === 'box' ? Box : Text, tree.props, ...tree.children.map(elementOf));
}

const words = [
  '1234',
  'strike',
  ' ',
  ' ',
  '스트라이크',
  '볼',
  'ㅇ',
  '●○◆',
  '─█░',
  '❯ ',
  '\n',
  '漢',
  '🙂',
  '\x1b[2J',
];
const phrase = fc.string({ unit: fc.constantFrom(...words), minLength: 1, maxLength: 8 });
const some = (props: Record<string, fc.Arbitrary<unknown>>) => fc.record(props, { requiredKeys: [] });

const textProps = (weight: string) =>
  some({
    [weight]: fc.boolean(),
    color: fc.constantFrom('red', 'greenBright', 'gray'),
    backgroundColor: fc.constant('blue'),
    inverse: fc.boolean(),
    wrap: fc.constantFrom('wrap', 'truncate', 'truncate-start', 'truncate-middle'),
  });
const boxProps = some({
  flexDirection: fc.constant('column'),
  flexShrink: fc.constant(0),
  justifyContent: fc.constantFrom('center', 'space-between'),
  width: fc.integer({ min: 8, max: 40 }),
  height: fc.integer({ min: 3, max: 8 }),
  paddingX: fc.nat(2),
  overflow: fc.constant('hidden'),
  borderStyle: fc.constant('round'),
  borderDimColor: fc.boolean(),
  borderTopColor: fc.constant('cyan'),
  borderLeft: fc.boolean(),
  backgroundColor: fc.constant('magenta'),
});

const node = (type: 'box' | 'text', props: fc.Arbitrary<object>, child: fc.Arbitrary<Tree>) =>
  fc.record({ type: fc.constant(type), props, children: fc.array(child, { minLength: 1, maxLength: 3 }) });

// Bold and dim are never on together: Ink's renderer, unlike ours, loses one when the other ends.
function treeWith(weight: string): fc.Arbitrary<Tree> {
  const text = node('text', textProps(weight), fc.oneof(phrase, node('text', textProps(weight), phrase)));
  return node('box', boxProps, fc.oneof(text, node('box', boxProps, text)));
}
const weights = fc.constantFrom('bold', 'dimColor');
const tree = weights.chain((weight) => treeWith(weight));
const run = weights.chain((weight) => runOf(treeWith(weight)));

/** The tree with one of its nodes changed: its props, its children or its text are the donor's. */
function mutate(tree: Tree, donor: Tree, [turn = 0, ...path]: number[]): Tree {
  if (typeof tree === 'string') return turn % 2 ? tree.replace(/1234|볼/, '78') : `${tree}x`;
  const other = typeof donor !== 'string' && donor.type === tree.type ? donor : tree;
  const { children } = tree;
  if (path.length > 0) {
    const at = turn % children.length;
    const changed = mutate(children[at] as Tree, other.children[0] as Tree, path);
    return { ...tree, children: children.with(at, changed) };
  }
  const { display = 'flex' } = tree.props as Record<string, string>;
  if (turn % 4 === 0) return { ...tree, props: { ...tree.props, ...other.props } };
  if (turn % 4 === 1) return { ...tree, children: [...children, ...other.children] };
  if (turn % 4 === 2) return { ...tree, children: children.length > 1 ? children.slice(0, -1) : children };
  return { ...tree, props: { ...tree.props, display: display === 'flex' ? 'none' : 'flex' } };
}

function runOf(anyTree: fc.Arbitrary<Tree>): fc.Arbitrary<Tree[]> {
  const step = fc.tuple(anyTree, fc.array(fc.nat(), { minLength: 1, maxLength: 5 }));
  return fc.tuple(anyTree, fc.array(step, { minLength: 8, maxLength: 8 })).map(([first, steps]) => {
    const trees = [first];
    for (const [donor, path] of steps) trees.push(mutate(trees.at(-1) as Tree, donor, path));
    return trees;
  });
}

/** The same cells can be spelt with their codes in another order. */
const respelt = (line: string): string => fromCells(toCells(line));

/** Shows each tree in turn in one app, and checks each frame against the one that Ink's own renderer writes. */
function expectInksFrames(trees: Tree[]): void {
  let written = '';
  const stdout = Object.assign(new PassThrough(), {
    columns: 120,
    write: (text: string) => (written = text),
  });
  const app = render(null, { stdout: stdout as never, debug: true, patchConsole: false });
  const box = createRef<DOMElement>();
  const renderer = createRenderer();
  try {
    for (const each of trees) {
      app.rerender(createElement(Box, { ref: box, width: 40, flexDirection: 'column' }, elementOf(each)));
      const ours = renderer(box.current?.parentNode as DOMElement).map((row) => fromCells(row));
      expect(ours.map(respelt).join('\n')).toBe(written.split('\n').map(respelt).join('\n'));
    }
  } finally {
    app.unmount();
  }
}

test("a frame is the one that Ink's own renderer draws", () => {
  fc.assert(
    fc.property(tree, (first) => expectInksFrames([first])),
    { seed: 5, endOnFailure: true, numRuns: 200 },
  );
});

test('and so is the frame after each change', () => {
  fc.assert(fc.property(run, expectInksFrames), { seed: 6, endOnFailure: true, numRuns: 25 });
});
