// What the bundle has in place of parts of its dependencies. docs/performance.md gives the gains.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const fast = (name) => resolve('source/terminal/fast', name);

/** Import paths, and the modules that answer to them instead. */
const replacements = {
  'yoga-layout': fast('yoga.ts'),
};

const inlineWasm = /(?<=data:application\/octet-stream;base64,)[\w+/=]{100,}/;
const yogaLoader = 'node_modules/yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';

export const yogaWasm = () => Buffer.from(readFileSync(yogaLoader, 'utf8').match(inlineWasm)[0], 'base64');

/** Files, each with a text in it and what that becomes. */
const edits = [
  [/yoga-wasm-base64-esm\.js$/, inlineWasm, ''],
  // DEV=true would have Ink await React's devtools, which are not installed.
  [/ink.build.(reconciler|ink)\.js$/, /isDev\(\)/g, 'false'],
];

export const swaps = {
  name: 'swaps',
  setup(build) {
    build.onResolve(
      { filter: new RegExp(`^(${Object.keys(replacements).join('|')})$`) },
      ({ path, importer }) =>
        // A replacement may fall back on the original.
        importer === replacements[path] ? undefined : { path: replacements[path] },
    );
    for (const [filter, text, replacement] of edits) {
      build.onLoad({ filter }, ({ path }) => {
        const source = readFileSync(path, 'utf8');
        if (source.search(text) < 0) throw new Error(`${path} has changed: it no longer holds ${text}`);
        return { contents: source.replace(text, replacement) };
      });
    }
  },
};
