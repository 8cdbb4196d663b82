// Stock Ink takes far longer over a frame than the Ink that is shipped, and tests draw thousands.
// So they draw with the same patches, but on React's development build. STOCK_INK=1 turns this off.
import { resolve } from 'node:path';
import * as esbuild from 'esbuild';
import type { Plugin } from 'vitest/config';
import { applyPatches } from '../../scripts/build/apply-patches.js';
import { patches } from '../../scripts/patches/index.js';

const outdir = resolve('node_modules/.cache/patched-ink');
const packages = ['ink', 'ink-select-input', 'ink-testing-library', 'ink-text-input', 'string-width'];
const drawing = patches.filter(({ draws }) => draws);

async function bundle(): Promise<void> {
  await esbuild.build({
    entryPoints: Object.fromEntries(packages.map((name) => [name, name])),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    external: ['react', 'chalk', 'yoga-layout', 'react-devtools-core'],
    // The packages that are CommonJS ask for Node's modules, and for React.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
    plugins: [applyPatches(drawing)],
    outdir,
    outExtension: { '.js': '.mjs' },
  });
}

/** Tests measure with the real string-width, and one compares the built program's frames with stock Ink's. */
const wantsStock = (name: string, importer: string): boolean =>
  name === 'string-width'
    ? !importer.startsWith(resolve('source').replaceAll('\\', '/'))
    : importer.endsWith('/scripts/draw.ts');

export function patchedInk(): Plugin {
  let bundled: Promise<void> | undefined;
  return {
    name: 'patched Ink',
    enforce: 'pre',
    async resolveId(name, importer = '') {
      if (process.env.STOCK_INK === '1' || !packages.includes(name) || wantsStock(name, importer))
        return undefined;
      bundled ??= bundle();
      await bundled;
      return resolve(outdir, `${name}.mjs`);
    },
  };
}
