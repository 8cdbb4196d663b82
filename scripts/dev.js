// Runs the source with React's development build, and with nothing minified or patched.
// It is compiled first because a loader such as tsx does not reach worker threads on Node 20.
import * as esbuild from 'esbuild';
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
await import('../dist.dev/cli.js');
