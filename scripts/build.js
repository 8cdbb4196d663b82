import { chmodSync, copyFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import * as esbuild from 'esbuild';
import { licencesOf } from './build/licences.js';
import { swaps, yogaWasm } from './build/swaps.js';

const program = { cli: 'source/cli.ts', worker: 'source/runtime/worker.ts' };

/** Each `import()` in the source becomes a chunk that is read only when it is reached. */
function bundle(entryPoints) {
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
    plugins: [swaps],
    minifySyntax: true,
    outdir: 'chunks',
    write: false,
    metafile: true,
  });
}

/** esbuild splits only ES modules, and Node 20 caches only scripts: so each chunk becomes a function. */
async function toScript(module) {
  const { code } = await esbuild.transform(module.replace(/^#!.*/, ''), {
    format: 'cjs',
    platform: 'node',
    target: 'node20.19',
    supported: { 'dynamic-import': false },
    define: { 'import.meta': 'importMeta' },
    minify: true,
    legalComments: 'none',
    lineLimit: 500,
  });
  return `(function(module,require,importMeta,__dirname){"use strict";${code}})`;
}

function toBytecode(script, filename) {
  // V8 would leave each function until its first call. It rejects a cache made under other flags.
  setFlagsFromString('--no-lazy');
  const compiled = new Script(script, { filename });
  setFlagsFromString('--lazy');
  return compiled.createCachedData();
}

async function writeProgram(folder, entries) {
  const write = (name, contents) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  };
  const { outputFiles, metafile } = await bundle(entries);
  for (const { path, text } of outputFiles) {
    const [name, script] = [basename(path), await toScript(text)];
    write(`chunks/${name}`, script);
    write(`bytecode/${process.version}-${process.arch}/${name}.bin`, toBytecode(script, name));
  }
  for (const name of Object.keys(entries)) {
    copyFileSync('scripts/build/loader.cjs', join(folder, `${name}.js`));
    chmodSync(join(folder, `${name}.js`), 0o755);
  }
  write('yoga.wasm', yogaWasm());
  write('package.json', '{ "type": "commonjs" }\n');
  write('LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
}

/** Builds beside `folder` and then swaps, so that nobody launches half a program. */
export async function build(folder = 'dist', entries = program) {
  const [fresh, old] = ['new', 'old'].map((age) => `${folder}.${process.pid}.${age}`);
  try {
    await writeProgram(fresh, entries);
    if (existsSync(folder)) renameSync(folder, old);
    renameSync(fresh, folder);
  } finally {
    for (const leftover of [fresh, old]) rmSync(leftover, { recursive: true, force: true });
  }
}
