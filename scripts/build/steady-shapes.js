import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import * as esbuild from 'esbuild';

/**
 * An esbuild plugin that compiles `{ ...a, b }` to `Object.assign`. Node 20 gives each object that is spread
 * and then added to a hidden class of its own, which is slow to make and slows all code that reads it.
 */
export const steadyShapes = {
  name: 'steady shapes',
  setup(build) {
    build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      const { code } = await esbuild.transform(await readFile(path, 'utf8'), {
        loader: extname(path).slice(1),
        jsx: 'automatic',
        supported: { 'object-rest-spread': false },
        sourcemap: 'inline',
        sourcefile: path,
      });
      // Padded, so that the source map stays right. The helpers, which are slower still, are left unused.
      const assign = (helper) => 'Object.assign'.padEnd(helper.length);
      return { contents: code.replace(/__spread(Values|Props)(?=\()/g, assign) };
    });
  },
};
