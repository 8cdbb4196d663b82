// Makes a checkout ready to run: installs and builds, each only if needed. With --force, always builds.
// Standard output belongs to the game, or to `npm pack`, so everything here goes to standard error.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installDependencies } from './build/dependencies.js';
import { undoGlobalLink } from './build/git-install.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const within = (folder) => [
  folder,
  ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
];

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
installDependencies();
if (process.argv.includes('--force') || !isBuilt()) {
  const { build } = await import('./build.js');
  await build();
}
