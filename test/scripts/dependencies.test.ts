import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { neededInstall } from '../../scripts/build/dependencies.js';
import { freshFolder } from '../support/folder.js';

const ranges = { dependencies: { a: '^1' }, optionalDependencies: { addon: '^1' } };
const installed = {
  'package.json': ranges,
  'package-lock.json': {
    packages: {
      '': ranges,
      'node_modules/a': { version: '1.1.0' },
      'node_modules/a/node_modules/b': { version: '2.0.0' },
      'node_modules/addon': { version: '1.0.0', optional: true },
    },
  },
  'node_modules/a/package.json': { version: '1.1.0' },
  'node_modules/a/node_modules/b/package.json': { version: '2.0.0' },
};

test.each([
  ['all is installed but an optional package', {}, undefined],
  ['a package is missing', { 'node_modules/a/package.json': undefined }, 'ci'],
  ['a pull has changed a version', { 'node_modules/a/package.json': { version: '1.0.0' } }, 'ci'],
  ['…that of an indirect one', { 'node_modules/a/node_modules/b/package.json': { version: '1.0.0' } }, 'ci'],
  ['…that of an optional one', { 'node_modules/addon/package.json': { version: '0.9.0' } }, 'ci'],
  ['package.json is ahead of the lock file', { 'package.json': { dependencies: { a: '^2' } } }, 'install'],
  [
    'pnpm has installed',
    { 'node_modules/.pnpm/lock.yaml': {}, 'node_modules/a/package.json': {} },
    undefined,
  ],
])('what npm start installs when %s', (_, changes, command) => {
  const folder = freshFolder();
  for (const [path, json] of Object.entries({ ...installed, ...changes }).filter(([, json]) => json)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), JSON.stringify(json));
  }
  expect(neededInstall(folder)).toBe(command);
});

type Locked = {
  optional?: boolean;
  cpu?: string[];
  os?: string[];
  hasInstallScript?: boolean;
  resolved?: string;
};
const locked = Object.entries<Locked>(JSON.parse(readFileSync('package-lock.json', 'utf8')).packages).slice(
  1,
);
const namesOf = (isListed: (entry: Locked) => unknown): string[] =>
  locked.filter(([, entry]) => isListed(entry)).map(([path]) => path.replace(/.*node_modules\//, ''));

test('a package that is built for some systems only is optional, so that any system can install', () => {
  expect(namesOf(({ cpu }) => cpu)).toContain('@photostructure/sqlite');
  expect(namesOf(({ cpu, os, optional }) => (cpu || os) && !optional)).toEqual([]);
});

test('npm and pnpm are both told to skip every install script', () => {
  const skipped = Object.fromEntries(namesOf((entry) => entry.hasInstallScript).map((name) => [name, false]));
  expect(JSON.parse(readFileSync('package.json', 'utf8')).allowScripts).toEqual(skipped);
  for (const name of Object.keys(skipped)) {
    expect(readFileSync('pnpm-workspace.yaml', 'utf8').replaceAll('"', '')).toContain(`\n  ${name}: false\n`);
  }
});
