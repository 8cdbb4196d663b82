import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { applyPatch, parsePatch } from 'diff';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));

/** An esbuild plugin that makes the only two changes to bundled libraries. Each file says why it is needed. */
export const patches = {
  name: 'patches',
  setup(build) {
    // The cache itself reaches the real string-width with `require`.
    build.onResolve({ filter: /^string-width$/ }, ({ kind }) =>
      kind === 'require-call' ? undefined : { path: here('string-width.ts') },
    );
    for (const diff of parsePatch(readFileSync(here('ink-text-caches.diff'), 'utf8'))) {
      const file = diff.oldFileName.replace('a/', '');
      build.onLoad({ filter: new RegExp(`${file.replaceAll('/', '.')}$`) }, ({ path }) => {
        const contents = applyPatch(readFileSync(path, 'utf8'), diff);
        if (contents === false) throw new Error(`ink-text-caches.diff no longer applies to ${file}`);
        return { contents };
      });
    }
  },
};
