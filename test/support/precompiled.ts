// Compiles source/ once for a run, with the two patches that are shipped. Vitest would
// transform each file by itself and put a getter behind every import, at a far greater cost.
// UNBUNDLED=1 leaves it all to Vitest, with no patch. Watching and coverage need that.
import { readdirSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import type { Plugin } from 'vitest/config';
import { patches } from '../../scripts/patches/index.js';

const outdir = resolve(`node_modules/.cache/precompiled-${process.pid}`);
const inkPackages = ['ink', 'ink-select-input', 'ink-testing-library', 'ink-text-input'];

async function compile(): Promise<void> {
  const files = readdirSync('source', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  process.on('exit', () => rmSync(outdir, { recursive: true, force: true }));
  await esbuild.build({
    entryPoints: [
      ...inkPackages.map((name) => ({ in: name, out: name })),
      ...files.map((name) => ({ in: `./source/${name}`, out: join('source', name.replace(/\.tsx?$/, '')) })),
    ],
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    external: ['react', 'chalk', 'meow', 'ssh2', 'yoga-layout', 'react-devtools-core', 'ws'],
    // The packages that are CommonJS ask for Node's modules, and for React.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
    plugins: [patches],
    sourcemap: true,
    sourcesContent: false,
    outdir,
    outExtension: { '.js': '.mjs' },
  });
}

/** The compiled module that stands for an import, without its extension. */
function entryFor(name: string, importer: string): string | undefined {
  if (inkPackages.includes(name)) return name;
  // One test reads the source's own file names in a stack.
  if (importer.endsWith('/bugs.test.ts') || relative('.', importer).startsWith('source')) return undefined;
  const path = name.startsWith('.') ? relative('.', resolve(dirname(importer), name)) : '';
  return /^(source[\\/].*)\.js$/.exec(path)?.[1];
}

export function precompiled(): Plugin {
  let compiled: Promise<void> | undefined;
  return {
    name: 'precompiled',
    enforce: 'pre',
    async resolveId(name, importer = '') {
      const entry = entryFor(name, importer);
      if (!entry) return undefined;
      compiled ??= compile();
      await compiled;
      return resolve(outdir, `${entry}.mjs`).replaceAll('\\', '/');
    },
  };
}
