// Brings node_modules into line with the lock file, as a fresh clone needs, and as a pull may.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

const rangesIn = (manifest) => ({
  ...manifest.dependencies,
  ...manifest.optionalDependencies,
  ...manifest.devDependencies,
});

/** Returns the npm command that the checkout in `folder` needs, or nothing if it is up to date. */
export function neededInstall(folder) {
  // pnpm lays out node_modules in its own way, and keeps it up to date itself.
  if (existsSync(join(folder, 'node_modules', '.pnpm'))) return undefined;
  const { '': root = {}, ...locked } = readJson(join(folder, 'package-lock.json'))?.packages ?? {};
  if (!isDeepStrictEqual(rangesIn(root), rangesIn(readJson(join(folder, 'package.json'))))) return 'install';

  const isCurrent = ([path, { version, optional }]) => {
    const installed = readJson(join(folder, path, 'package.json'));
    return installed ? installed.version === version : optional;
  };
  return Object.entries(locked).every(isCurrent) ? undefined : 'ci';
}

/** Installs in the current folder, if that is needed. It exits if npm fails. */
export function installDependencies() {
  const command = neededInstall('.');
  if (!command) return;
  console.error('Installing dependencies…');
  // An npm that runs this script passes its own settings down, such as those of `npm install -g`.
  const settings = '--global=false --location=project --dry-run=false --no-audit --no-fund';
  const { status } = spawnSync(`npm ${command} --include=dev --ignore-scripts ${settings}`, {
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}
