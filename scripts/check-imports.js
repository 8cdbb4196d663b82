// Imports point down the layers, never up, across or in a circle, and the pure layers stay pure.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const pure = ['engines', 'solver', 'text', 'machine', 'views'];
const layers = [...pure, 'store', 'runtime', 'terminal', 'plain ui host', 'commands', 'cli'];
const impure = /^(node:|react($|\/)|ink($|-))/;

const folderOf = (file) => file.split('/')[0];
const layerOf = (file) => layers.findIndex((names) => names.split(' ').includes(folderOf(file)));
const bare = (path) => path.replaceAll('\\', '/').replace(/\.[jt]sx?$/, '');

const problems = [];
/** Each file of source/, with the others that it imports. */
const imports = new Map();

for (const path of readdirSync('source', { recursive: true }).filter((name) => /\.tsx?$/.test(name))) {
  const file = bare(path);
  const source = readFileSync(`source/${path}`, 'utf8');
  const names = [...source.matchAll(/\b(?:from |import |import\()'([^']+)'/g)].map((match) => match[1]);
  const targets = names
    .filter((name) => name.startsWith('.'))
    .map((name) => bare(posix.join(posix.dirname(file), name)))
    .filter((target) => !target.startsWith('..'));
  imports.set(file, targets);

  const forbidden = [
    ...targets.filter((target) => folderOf(target) !== folderOf(file) && layerOf(target) >= layerOf(file)),
    ...names.filter((name) => pure.includes(folderOf(file)) && impure.test(name)),
  ];
  if (layerOf(file) < 0) problems.push(`${file} is in no layer`);
  else problems.push(...forbidden.map((name) => `${file} may not import ${name}`));
}

const visited = new Set();
function visit(file, trail) {
  if (trail.includes(file))
    problems.push(`a circle: ${[...trail.slice(trail.indexOf(file)), file].join(' → ')}`);
  if (visited.has(file)) return;
  visited.add(file);
  for (const target of imports.get(file) ?? []) visit(target, [...trail, file]);
}
for (const file of imports.keys()) visit(file, []);

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
