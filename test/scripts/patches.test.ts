// Each patch has a test of its reason, which fails once the library no longer needs it, and one of its effect.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import publishedWidth from 'string-width';
import { expect, onTestFinished, test, vi } from 'vitest';
import { patches } from '../../scripts/patches/index.js';
import cachedWidth from '../../scripts/patches/string-width.js';
import { knownWidth } from '../../source/terminal/widths.js';
import { freshFolder } from '../support/folder.js';

/** Ink's two cached functions and string-width, bundled with these plugins. */
async function bundled(plugins: esbuild.Plugin[]) {
  const outfile = join(freshFolder(), 'bundle.mjs');
  const contents = `
    export { default as measureText } from './node_modules/ink/build/measure-text.js';
    export { default as wrapText } from './node_modules/ink/build/wrap-text.js';
    export { default as stringWidth } from 'string-width';`;
  await esbuild.build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    plugins,
    outfile,
  });
  return import(outfile);
}

async function faultsOf(plugins: esbuild.Plugin[]) {
  const { measureText, wrapText, stringWidth } = await bundled(plugins);
  const first = measureText('first');
  for (let count = 0; count < 10_000; count++) measureText(`text ${count}`);
  wrapText('abcd1', 23, 'wrap');

  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  onTestFinished(() => segment.mockRestore());
  expect([stringWidth('漢🙂'), stringWidth('漢🙂')]).toEqual([4, 4]);
  return {
    keepsEveryText: measureText('first') === first,
    mixesUpKeys: wrapText('abcd12', 3, 'wrap') === 'abcd1',
    measuresTwice: segment.mock.calls.length === 2,
  };
}

test('the published libraries still have the faults that the patches are for', async () => {
  expect(await faultsOf([])).toEqual({ keepsEveryText: true, mixesUpKeys: true, measuresTwice: true });
});

test('the patches mend them', async () => {
  expect(await faultsOf([patches])).toEqual({
    keepsEveryText: false,
    mixesUpKeys: false,
    measuresTwice: false,
  });
});

test('the built program has both patches', () => {
  const { sources } = JSON.parse(readFileSync('dist/cli.bundle.js.map', 'utf8'));
  expect(sources).toContain('../scripts/patches/string-width.ts');
  expect(readFileSync('dist/cli.bundle.js', 'utf8')).not.toMatch(/\w+\+String\(\w+\)\+String\(\w+\)/);
});

test('every character of known width stands alone, and has the width that string-width gives it', () => {
  const pairs = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code, code));
  const known = pairs.filter((pair) => knownWidth(pair) !== undefined);
  expect(known.filter((pair) => cachedWidth(pair) !== publishedWidth(pair))).toEqual([]);
  const segmenter = new Intl.Segmenter();
  expect(known.filter((pair) => [...segmenter.segment(pair)].length !== 2)).toEqual([]);
});
