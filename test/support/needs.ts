// Each of these skips the tests of its file or `describe`, with the reason, where they cannot run.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { beforeEach, expect, type TestContext } from 'vitest';

const isWindows = process.platform === 'win32';

/** Within one test: `test('…', (context) => { skipOnWindows(context, 'bash'); … })`. */
export const skipOnWindows = ({ skip }: Pick<TestContext, 'skip'>, lacking: string): void =>
  skip(isWindows, `Windows has no ${lacking}`);

export const needsPosix = (lacking: string): void =>
  beforeEach(({ skip }) => skipOnWindows({ skip }, lacking));

/** CI installs everything, so there a test fails for what is missing. */
function needsInstalled(missing: readonly string[]): void {
  beforeEach(({ skip }) => {
    if (process.env.CI === 'true' && !isWindows) expect(missing, 'not installed').toEqual([]);
    skip(missing.length > 0, `not installed: ${missing.join(', ')}`);
  });
}

export const findProgram = (program: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => resolve(folder, isWindows ? `${program}.exe` : program))
    .find((path) => existsSync(path));

export const needs = (...programs: string[]): void =>
  needsInstalled(programs.filter((name) => !findProgram(name)));

/** Most machines lack it, so this one is also said aloud, and not only counted among the skipped. */
export function needsChromium(): void {
  if (!findProgram('chromium')) {
    console.warn('Skipping the tests in a browser. They need chromium on the PATH: apt-get install chromium');
  }
  needs('chromium');
}

/** The system's own, which is the one that has the system's packages. */
export const python = '/usr/bin/python3';

export function needsPython(module: string): void {
  const find = `import importlib.util as u; exit(not u.find_spec('${module}'))`;
  needsInstalled(spawnSync(python, ['-c', find]).status === 0 ? [] : [`python3-${module}`]);
}
