import { readFileSync } from 'node:fs';
import * as esbuild from 'esbuild';

const folder = 'source/host/web/page';

/** Builds the browser's page as one HTML file. `inputs` are the files in it, for their licences. */
export async function buildPage() {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [`${folder}/main.ts`, `${folder}/style.css`],
    bundle: true,
    format: 'iife',
    target: ['chrome100', 'firefox115', 'safari15.4'],
    minify: true,
    outdir: 'dist',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const built = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
  const html = readFileSync(`${folder}/index.html`, 'utf8')
    .replace('<!-- style -->', () => `<style>${built('.css')}</style>`)
    .replace('<!-- script -->', () => `<script>${built('.js')}</script>`);
  return { html, inputs: Object.keys(metafile.inputs) };
}
