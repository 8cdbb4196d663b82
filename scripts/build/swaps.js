// What the bundle has in place of parts of its dependencies. docs/performance.md gives the gains.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Import paths, and the modules in source/terminal/fast that answer to them. A relative one is Ink's. */
const replacements = {
  'yoga-layout': 'yoga',
  'string-width': 'string-width',
  './output.js': 'output',
  './measure-text.js': 'measure-text',
  './wrap-text.js': 'wrap-text',
  './sanitize-ansi.js': 'sanitize-ansi',
  './ErrorOverview.js': 'unused',
  'es-toolkit/compat': 'unused',
  'patch-console': 'unused',
  'signal-exit': 'unused',
  'terminal-size': 'unused',
};

const inlineWasm = /(?<=data:application\/octet-stream;base64,)[\w+/=]{100,}/;
const yogaLoader = 'node_modules/yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';

export const yogaWasm = () => Buffer.from(readFileSync(yogaLoader, 'utf8').match(inlineWasm)[0], 'base64');

/** Files, each with a text in it and what that becomes. */
const edits = [
  [/yoga-wasm-base64-esm\.js$/, inlineWasm, ''],
  // meow sets up all that reading a package.json takes, licence tables too, though it is handed its own.
  [
    /meow.build.dependencies\.js$/,
    /^import \{ execFile \}.*|^promisify\(execFile\);|(?<=^var \w+ = )require(Lib\$1|Normalize)\(\)/gm,
    'undefined;',
  ],
  // DEV=true would have Ink await React's devtools, which are not installed.
  [/ink.build.(reconciler|ink)\.js$/, /isDev\(\)/g, 'false'],
  // A missing comma hides both P-521 and rsa-sha2-512 from clients that heed `server-sig-algs`.
  [/ssh2.lib.protocol.Protocol\.js$/, /ecdsa-sha2-nistp521'(?=\s+\+ 'rsa)/, "ecdsa-sha2-nistp521,'"],
  // ssh2 knows one of its classes by name, which minifying changes. Only that class has this field.
  [/ssh2.lib.utils\.js$/, /channel\.constructor\.name === 'Session'/, 'channel._chanInfo'],
  [
    /slice-ansi.tokenize-ansi\.js$/,
    /const GRAPHEME_SEGMENTER = .*/,
    `import * as GRAPHEME_SEGMENTER from ${JSON.stringify(resolve('source/terminal/graphemes.ts'))};`,
  ],
];

function replace({ path, importer }) {
  if (!Object.hasOwn(replacements, path)) return undefined;
  if (path.startsWith('.') && !/node_modules.ink.build/.test(importer)) return undefined;
  const replacement = resolve(`source/terminal/fast/${replacements[path]}.ts`);
  // A replacement may fall back on the original.
  return importer === replacement ? undefined : { path: replacement };
}

export const swaps = {
  name: 'swaps',
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(${Object.keys(replacements).join('|')})$`) }, replace);
    for (const [filter, text, replacement] of edits) {
      build.onLoad({ filter }, ({ path }) => {
        const source = readFileSync(path, 'utf8');
        if (source.search(text) < 0) throw new Error(`${path} has changed: it no longer holds ${text}`);
        return { contents: source.replace(text, replacement) };
      });
    }
  },
};
