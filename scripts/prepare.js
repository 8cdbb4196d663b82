// Makes a checkout ready to run: installs and builds, each only if needed. With --force, always builds.
// Standard output belongs to the game, or to `npm pack`, so everything here goes to standard error.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { undoGlobalLink } from './build/git-install.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const within = (folder) => [
  folder,
  ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
];

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) =>
    existsSync(join('node_modules', name, 'package.json')),
  );
}

function install() {
  console.error('Installing dependencies…');
  // An npm that runs this script passes its own settings down, such as those of `npm install -g`.
  const settings = '--global=false --location=project --dry-run=false --no-audit --no-fund';
  const { status } = spawnSync(`npm ci --include=dev --ignore-scripts ${settings}`, {
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}

function isBuilt() {
  const builtAt = changedAt(`dist/bytecode/cli-${process.version}-${process.platform}-${process.arch}`);
  const inputs = [
    'package.json',
    'package-lock.json',
    'scripts/build.js',
    ...within('scripts/build'),
    ...within('scripts/patches'),
  ];
  return [...inputs, ...within('source')].every((path) => changedAt(path) < builtAt);
}

undoGlobalLink(readJson('package.json').name);
if (!isInstalled()) install();
if (process.argv.includes('--force') || !isBuilt()) {
  const { build } = await import('./build.js');
  await build();
}
