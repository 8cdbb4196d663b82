import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, join, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import { licencesOf } from './build/licences.js';
import { buildPage } from './build/page.js';
import { patches } from './patches/index.js';

export const program = { cli: 'source/cli.ts', worker: 'source/runtime/worker.ts' };

/** These stay outside the bundle. Ink imports the last two only for React's developer tools. */
const externalPackages = ['@photostructure/sqlite', 'ssh2', 'ws', 'react-devtools-core'];

/** An esbuild plugin that loads what is outside the bundle with `require`, because a script cannot `import`. */
const requireExternals = {
  name: 'require externals',
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, kind }) => {
      if (!isBuiltin(path) && !externalPackages.includes(path)) return undefined;
      return kind === 'require-call' ? { path, external: true } : { path, namespace: 'external' };
    });
    build.onLoad({ filter: /^/, namespace: 'external' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

/**
 * Node 20 caches no bytecode for an ES module, so each entry becomes a script: one async function, in which the
 * top-level awaits of Ink and Yoga still work. A module behind an `import()` runs only when it is reached.
 */
function bundle(entryPoints) {
  return esbuild.build({
    entryPoints,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    banner: { js: '(async function(require,importMeta,__dirname){"use strict";' },
    footer: { js: '})' },
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta': 'importMeta' },
    plugins: [requireExternals, patches],
    sourcemap: 'external',
    sourcesContent: false,
    logLevel: 'silent',
    minify: true,
    legalComments: 'none',
    lineLimit: 500,
    entryNames: '[name].bundle',
    outdir: 'dist',
    write: false,
    metafile: true,
  });
}

/** esbuild escapes all but patterns. In ASCII a script needs no decoding, and half the memory. */
const inAscii = (code) =>
  code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

function cacheBytecode(folder) {
  const data = join(folder, 'rehearsal');
  execFileSync(process.execPath, ['scripts/build/rehearse.cjs', resolve(folder, 'cli.js'), data], {
    // V8 rejects bytecode that was made under other flags.
    env: { ...process.env, NODE_OPTIONS: '', TERM: 'xterm', LC_ALL: 'C.UTF-8', INK_SCREEN_READER: '' },
    timeout: 120_000,
  });
  rmSync(data, { recursive: true, force: true });
}

async function writeProgram(folder, entries) {
  const write = (name, contents) => writeFileSync(join(folder, name), contents);
  const { outputFiles, metafile } = await bundle(entries);
  mkdirSync(folder, { recursive: true });
  for (const { path, text } of outputFiles) write(basename(path), inAscii(text));
  for (const name of Object.keys(entries)) {
    copyFileSync('scripts/build/loader.cjs', join(folder, `${name}.js`));
    chmodSync(join(folder, `${name}.js`), 0o755);
  }
  copyFileSync('scripts/build/stacks.cjs', join(folder, 'stacks.js'));
  write('package.json', '{ "type": "commonjs" }\n');
  const page = await buildPage();
  write('page.html', page.html);
  write('LICENSES.txt', licencesOf([...Object.keys(metafile.inputs), ...page.inputs]));
  cacheBytecode(folder);
}

/** Builds beside `folder` and then swaps, so that nobody launches half a program. */
export async function build(folder = 'dist', { moreEntries = {} } = {}) {
  const [fresh, old] = ['new', 'old'].map((age) => `${folder}.${process.pid}.${age}`);
  try {
    await writeProgram(fresh, { ...program, ...moreEntries });
    if (existsSync(folder)) renameSync(folder, old);
    renameSync(fresh, folder);
  } finally {
    for (const leftover of [fresh, old]) rmSync(leftover, { recursive: true, force: true });
  }
}
