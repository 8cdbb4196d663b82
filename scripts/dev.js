// Runs the source with React's development build, and with nothing minified or patched.
// It is compiled first because a loader such as tsx does not reach worker threads on Node 20.
import { writeFileSync } from 'node:fs';
import * as esbuild from 'esbuild';
import { buildPage } from './build/page.js';
import { program } from './build.js';

await esbuild.build({
  entryPoints: program,
  bundle: true,
  splitting: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
  sourcemap: true,
  outdir: 'dist.dev',
});
writeFileSync('dist.dev/page.html', (await buildPage()).html);
await import('../dist.dev/cli.js');
