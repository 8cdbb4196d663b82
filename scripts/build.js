import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import { applyPatches } from './build/apply-patches.js';
import { licencesOf } from './build/licences.js';
import { steadyShapes } from './build/steady-shapes.js';
import { patches as allPatches, yogaWasm } from './patches/index.js';

export const program = { cli: 'source/cli.ts', worker: 'source/runtime/worker.ts' };

/** One script for each entry, as Node 20 caches no ES module. What is behind an `import()` runs when reached. */
function bundle(entryPoints, plugins) {
  return esbuild.build({
    entryPoints,
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20.19',
    banner: { js: '(function(require,importMeta,__dirname){"use strict";' },
    footer: { js: '})' },
    supported: { 'dynamic-import': false },
    external: ['@photostructure/sqlite', 'ssh2'],
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta': 'importMeta' },
    plugins,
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

async function writeProgram(folder, entries, plugins) {
  const write = (name, contents) => writeFileSync(join(folder, name), contents);
  const { outputFiles, metafile } = await bundle(entries, plugins);
  mkdirSync(folder, { recursive: true });
  for (const { path, text } of outputFiles) write(basename(path), inAscii(text));
  for (const name of Object.keys(entries)) {
    copyFileSync('scripts/build/loader.cjs', join(folder, `${name}.js`));
    chmodSync(join(folder, `${name}.js`), 0o755);
  }
  copyFileSync('scripts/build/stacks.cjs', join(folder, 'stacks.js'));
  write('yoga.wasm', yogaWasm());
  write('package.json', '{ "type": "commonjs" }\n');
  write('LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
  cacheBytecode(folder);
}

/** Builds beside `folder` and then swaps, so that nobody launches half a program. */
export async function build(
  folder = 'dist',
  { moreEntries = {}, patches = allPatches, plugins = [steadyShapes] } = {},
) {
  const [fresh, old] = ['new', 'old'].map((age) => `${folder}.${process.pid}.${age}`);
  try {
    await writeProgram(fresh, { ...program, ...moreEntries }, [applyPatches(patches), ...plugins]);
    if (existsSync(folder)) renameSync(folder, old);
    renameSync(fresh, folder);
  } finally {
    for (const leftover of [fresh, old]) rmSync(leftover, { recursive: true, force: true });
  }
}
