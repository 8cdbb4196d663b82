import { chmodSync, copyFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import * as esbuild from 'esbuild';
import { applyPatches } from './build/apply-patches.js';
import { licencesOf } from './build/licences.js';
import { patches as allPatches, yogaWasm } from './patches/index.js';

export const program = { cli: 'source/cli.ts', worker: 'source/runtime/worker.ts' };

/** Each `import()` in the source becomes a chunk that is read only when it is reached. */
function bundle(entryPoints, patches) {
  return esbuild.build({
    entryPoints,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // ssh2 does without its two native addons when they are not found.
    external: ['@photostructure/sqlite', 'cpu-features', '*.node'],
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [applyPatches(patches)],
    sourcemap: 'inline',
    sourcesContent: false,
    logLevel: 'silent',
    minifySyntax: true,
    outdir: 'chunks',
    write: false,
    metafile: true,
  });
}

/** esbuild splits only ES modules, and Node 20 caches only scripts: so each chunk becomes a function. */
function toScript(module) {
  return esbuild.transform(module, {
    banner: '(function(module,require,importMeta,__dirname){"use strict";',
    footer: '})',
    sourcemap: 'external',
    sourcesContent: false,
    format: 'cjs',
    platform: 'node',
    target: 'node20.19',
    supported: { 'dynamic-import': false },
    define: { 'import.meta': 'importMeta' },
    minify: true,
    legalComments: 'none',
    lineLimit: 500,
  });
}

function toBytecode(script, filename) {
  // V8 would leave each function until its first call. It rejects a cache made under other flags.
  setFlagsFromString('--no-lazy');
  const compiled = new Script(script, { filename });
  setFlagsFromString('--lazy');
  return compiled.createCachedData();
}

async function writeProgram(folder, entries, patches) {
  const write = (name, contents) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  };
  const { outputFiles, metafile } = await bundle(entries, patches);
  for (const { path, text } of outputFiles) {
    const [name, { code, map }] = [basename(path), await toScript(text)];
    write(`chunks/${name}`, code);
    write(`maps/${name}.map`, map);
    write(
      `bytecode/${process.version}-${process.platform}-${process.arch}/${name}.bin`,
      toBytecode(code, name),
    );
  }
  for (const name of Object.keys(entries)) {
    copyFileSync('scripts/build/loader.cjs', join(folder, `${name}.js`));
    chmodSync(join(folder, `${name}.js`), 0o755);
  }
  copyFileSync('scripts/build/stacks.cjs', join(folder, 'stacks.js'));
  write('yoga.wasm', yogaWasm());
  write('package.json', '{ "type": "commonjs" }\n');
  write('LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
}

/** Builds beside `folder` and then swaps, so that nobody launches half a program. */
export async function build(folder = 'dist', { moreEntries = {}, patches = allPatches } = {}) {
  const [fresh, old] = ['new', 'old'].map((age) => `${folder}.${process.pid}.${age}`);
  try {
    await writeProgram(fresh, { ...program, ...moreEntries }, patches);
    if (existsSync(folder)) renameSync(folder, old);
    renameSync(fresh, folder);
  } finally {
    for (const leftover of [fresh, old]) rmSync(leftover, { recursive: true, force: true });
  }
}
