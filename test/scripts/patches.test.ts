import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { build } from '../../scripts/build.js';
import fastWidth from '../../scripts/patches/string-width.js';
import { fromCells, toCells } from '../../source/terminal/cells.js';
import { isSimple } from '../../source/terminal/graphemes.js';
import { createMemo } from '../../source/terminal/memo.js';
import { freshFolder } from '../support/folder.js';
import { draw, type Tree } from './draw.js';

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
const tree = fc.constantFrom('bold', 'dimColor').chain((weight) => {
  const text = node('text', textProps(weight), fc.oneof(phrase, node('text', textProps(weight), phrase)));
  return node('box', boxProps, fc.oneof(text, node('box', boxProps, text)));
});

/** The same cells can be spelt with codes in another order. */
const respelt = (frame: string): string[] => frame.split('\n').map((line) => fromCells(toCells(line)));

test('the bundle, with all its patches, draws the frames that stock Ink draws', async () => {
  const folder = freshFolder();
  await build(join(folder, 'dist'), { moreEntries: { draw: 'test/scripts/draw-cli.ts' } });
  const trees = fc.sample(tree, { seed: 5, numRuns: 200 });
  const output = execFileSync(process.execPath, [join(folder, 'dist/draw.js')], {
    input: JSON.stringify(trees),
  });
  const frames: string[] = JSON.parse(String(output));
  expect(frames.map(respelt)).toEqual(trees.map(draw).map(respelt));
});

test('every simple character stands alone and has the width that string-width gives it', () => {
  const simple = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).filter(isSimple);
  expect(simple.filter((character) => fastWidth(character.repeat(2)) !== 2 * stringWidth(character))).toEqual(
    [],
  );
  const segmenter = new Intl.Segmenter();
  expect(simple.filter((character) => [...segmenter.segment(character.repeat(2))].length !== 2)).toEqual([]);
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
