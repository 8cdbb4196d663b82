// The project's own lint settings, tried on a small project that breaks them.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { freshFolder } from './support/folder.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

/** What a script prints about a project of these sources. It must fail. */
function complaints(args: readonly string[], sources: Record<string, string>): string {
  const cwd = freshFolder();
  for (const file of ['biome.json', 'package.json', 'scripts/pure.grit', 'docs/architecture.md']) {
    cpSync(join(root, file), join(cwd, file));
  }
  for (const [name, text] of Object.entries(sources)) {
    mkdirSync(dirname(join(cwd, 'source', name)), { recursive: true });
    writeFileSync(join(cwd, 'source', name), text);
  }
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(status).toBe(1);
  return stdout + stderr;
}

const impure = [
  'Date.now()',
  'Date.now',
  'new Date()',
  'Date()',
  'performance.now()',
  'setTimeout(String)',
  'setInterval(String)',
  'setImmediate(String)',
  'Math.random()',
  'crypto.randomUUID()',
  'process.env',
  'globalThis.process',
  'console.log(1)',
  "fetch('')",
  "import('node:fs')",
];
const harmless = ['new Date(0)', 'Math.max(1, 2)'];

test('Biome refuses a clock, randomness and I/O in the pure folders, and an undeclared import anywhere', () => {
  const pure = ['engines', 'solver', 'text', 'machine', 'views'];
  const text = [...impure, ...harmless].map((code, line) => `export const v${line} = ${code};\n`).join('');
  const report = complaints(
    [biome, 'lint', '--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none', 'source'],
    {
      ...Object.fromEntries([...pure, 'runtime'].map((folder) => [`${folder}/a.ts`, text])),
      'ui/a.ts': "import 'left-pad';\n",
    },
  );
  const refused = [...report.matchAll(/^::error .*?(\w+)[\\/]a\.ts,line=(\d+)/gm)];
  expect(new Set(refused.map(([, folder, line]) => `${folder}:${line}`))).toEqual(
    new Set(['ui:1', ...pure.flatMap((folder) => impure.map((_, index) => `${folder}:${index + 1}`))]),
  );
});

test('the import check holds the source to the diagram', () => {
  const report = complaints([join(root, 'scripts/check-imports.js')], {
    'engines/up.ts': "import '../store/a.js';",
    'views/react.ts': "import 'react';",
    'ui/across.ts': "import '../plain/a.js';",
    'store/a.ts': "import './b.js';",
    'store/b.ts': "import './a.js';",
    'extra/a.ts': '',
  });
  expect(report.split(/\r?\n/)).toEqual(
    expect.arrayContaining([
      'engines/up may not import store/a',
      'views/react may not import react',
      'ui/across may not import plain/a',
      'extra/a is not in the diagram',
      "the diagram's host does not exist",
      'a circle: store/a → store/b → store/a',
    ]),
  );
});
