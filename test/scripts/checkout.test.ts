import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { freshFolder } from '../support/folder.js';
import { needs } from '../support/needs.js';

needs('git');

test('a checkout with autocrlf=true has the same bytes, so that the #! line has no carriage return', () => {
  const folder = freshFolder();
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], {
      cwd: folder,
      stdio: 'pipe',
      env: { PATH: process.env.PATH },
    });
  const files = ['scripts/build/loader.cjs', '.ci/run', 'test/store/fixtures/format-1.db'];
  for (const file of ['.gitattributes', ...files]) copyFileSync(file, join(folder, basename(file)));
  git('init');
  git('add', '.');
  for (const file of files) rmSync(join(folder, basename(file)));
  git('checkout', '.');
  for (const file of files)
    expect(readFileSync(join(folder, basename(file))).equals(readFileSync(file))).toBe(true);
});
