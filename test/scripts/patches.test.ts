import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { build } from '../../scripts/build.js';
import fillFromPool from '../../scripts/patches/random-pool.cjs';
import fastWidth from '../../scripts/patches/string-width.js';
import { fromCells, toCells } from '../../source/terminal/cells.js';
import { isSimple } from '../../source/terminal/graphemes.js';
import { createMemo } from '../../source/terminal/memo.js';
import { freshFolder } from '../support/folder.js';
import { draw, redraw, type Tree } from './draw.js';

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
});

const node = (type: 'box' | 'text', props: fc.Arbitrary<object>, child: fc.Arbitrary<Tree>) =>
  fc.record({ type: fc.constant(type), props, children: fc.array(child, { minLength: 1, maxLength: 3 }) });

// Bold and dim are never on together: stock Ink, unlike the patch, loses one when the other ends.
function treeWith(weight: string, more = {}): fc.Arbitrary<Tree> {
  const props = boxProps.map((chosen) => ({ ...chosen, ...more }));
  const text = node('text', textProps(weight), fc.oneof(phrase, node('text', textProps(weight), phrase)));
  return node('box', props, fc.oneof(text, node('box', props, text)));
}
const weights = fc.constantFrom('bold', 'dimColor');
const tree = weights.chain((weight) => treeWith(weight));
// Where texts squeeze each other, even stock Ink's layout depends on the frames that came before.
const run = weights.chain((weight) => runOf(treeWith(weight, { flexWrap: 'wrap' })));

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
  // Stock Ink, unlike the patch, does not measure a text again when only its `wrap` changes.
  const { wrap, display = 'flex' } = tree.props as Record<string, string>;
  if (turn % 4 === 0) return { ...tree, props: { ...tree.props, ...other.props, wrap } };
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

/** Trees of one shape, which share a layout only if their texts break alike. */
const lookalikes = ['aaaa bbbb cc', 'aaaaa bbbbb.', 'a bbbbbbbb c', 'aaaa bbbb cc'].map((words): Tree => {
  const text = (children: string): Tree => ({ type: 'text', props: {}, children: [children] });
  const props = { width: 10, flexDirection: 'column', alignItems: 'center', borderStyle: 'round' };
  return { type: 'box', props, children: [text(words), text('end')] };
});

/** The same cells can be spelt with codes in another order. */
const respelt = (frame: string): string[] => frame.split('\n').map((line) => fromCells(toCells(line)));

test('the bundle, with all its patches, draws the frames that stock Ink draws, at first and after each change', async () => {
  const folder = freshFolder();
  await build(join(folder, 'dist'), { moreEntries: { draw: 'test/scripts/draw-cli.ts' } });
  const trees = [...fc.sample(tree, { seed: 5, numRuns: 200 }), ...lookalikes];
  const runs = fc.sample(run, {
    seed: 6,
    numRuns: 25,
  });
  const output = execFileSync(process.execPath, [join(folder, 'dist/draw.js')], {
    input: JSON.stringify({ trees, runs }),
  });
  const { frames, films }: { frames: string[]; films: string[][] } = JSON.parse(String(output));
  expect(frames.map(respelt)).toEqual(trees.map(draw).map(respelt));
  expect(films.flat().map(respelt)).toEqual(runs.flatMap(redraw).map(respelt));
});

test('every simple character stands alone and has the width that string-width gives it', () => {
  const simple = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).filter(isSimple);
  expect(simple.filter((character) => fastWidth(character.repeat(2)) !== 2 * stringWidth(character))).toEqual(
    [],
  );
  const segmenter = new Intl.Segmenter();
  expect(simple.filter((character) => [...segmenter.segment(character.repeat(2))].length !== 2)).toEqual([]);
});

test('the pool of padding fills just the bytes asked for, and never with the same ones', () => {
  const packets = Array.from({ length: 2000 }, () => Buffer.alloc(13));
  for (const packet of packets) fillFromPool(packet, 1, 11);
  expect(packets.filter((packet) => packet[0] || packet[12])).toEqual([]);
  expect(new Set(packets.map((packet) => packet.toString('hex'))).size).toBe(packets.length);
});

test('a memo keeps what is in use and forgets the rest', () => {
  const memo = createMemo<number>(10);
  const computed: string[] = [];
  const ask = (key: string) => memo(key, () => computed.push(key));
  for (let round = 0; round < 100; round++) ['often', `once ${round}`].forEach(ask);
  ask('once 0');
  expect(computed.filter((key) => key === 'often' || key === 'once 0')).toEqual([
    'often',
    'once 0',
    'once 0',
  ]);
});
