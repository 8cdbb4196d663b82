import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { build } from '../../scripts/build.js';
import { patches } from '../../scripts/patches/index.js';
import { freshFolder } from '../support/folder.js';

test('an edit or a replacement that finds nothing to change fails the build, and is named', async () => {
  const folder = join(freshFolder(), 'dist');
  const missing = [
    { name: 'text', changes: [{ file: 'ink/build/dom.js', text: 'not in Ink', replacement: '' }] },
    { name: 'file', changes: [{ file: 'ink/build/gone.js', text: 'import', replacement: '' }] },
    { name: 'import', changes: [{ in: 'ink', imported: './gone.js', replacement: 'unused.ts' }] },
  ];
  await expect(build(folder, { patches: [...patches, ...missing] })).rejects.toThrow(
    /"text" did not apply.*"file" did not apply.*"import" did not apply/s,
  );
  expect(existsSync(folder)).toBe(false);
});

test('a patch of a package that is not pinned fails the build', async () => {
  const loose = { name: 'loose', changes: [{ file: 'valibot/dist/index.mjs', text: 'a', replacement: 'b' }] };
  await expect(build(join(freshFolder(), 'dist'), { patches: [loose] })).rejects.toThrow('must pin');
});

test('every package that is imported is declared', () => {
  const declared = [
    ...builtinModules,
    ...Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }),
  ];
  const files = ['source', 'scripts', 'test'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const imports =
    /(?:^(?:import .*|\} )from |\bimport\(|\brequire\()'(?:[./]+\/node_modules\/)?((?:@[\w-]+\/)?[\w-]+)['/]/gm;
  const imported = files
    .filter((file) => /\.c?[jt]sx?$/.test(file))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(imports)].map(([, name = '']) => name));
  expect(imported).toContain('yoga-layout');
  expect(imported.filter((name) => !declared.includes(name))).toEqual([]);
});

test('a stack from the built program names the source file and line', () => {
  const spy = `process.stdout.write = () => { fs.writeSync(1, new Error().stack); process.reallyExit(0); }`;
  const script = `${spy}; process.argv = ['node', 'cli', '--version']; require('./dist/cli.js')`;
  const stack = execFileSync(process.execPath, ['-e', script]);
  const [, file = '', line] = /at (source\/\S+\.ts):(\d+):\d+/.exec(String(stack)) ?? [];
  expect(readFileSync(file, 'utf8').split('\n')[Number(line) - 1]).toContain('output.write(');
});
