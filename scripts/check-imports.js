// Holds source/ to the diagram in docs/architecture.md: imports point down it, never up, across or in a circle.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const diagram = /```\r?\n(.*?)```/s.exec(readFileSync('docs/architecture.md', 'utf8'))[1];
const namesIn = (text) => text.match(/\b[a-z]+(?=(\/|\.ts)(\s|$))/g) ?? [];
/** From the bottom up, each with the folders that stand side by side in it. */
const layers = diagram.split(/\n|→/).map(namesIn).reverse();
const pure = namesIn(diagram.slice(diagram.indexOf('pure from here')));
// Biome refuses the rest of what is impure: Node's modules, the clock and randomness.
const impure = /^(react($|\/)|ink($|-))/;

const folderOf = (file) => file.split('/')[0];
const layerOf = (file) => layers.findIndex((names) => names.includes(folderOf(file)));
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
  if (layerOf(file) < 0) problems.push(`${file} is not in the diagram`);
  else problems.push(...forbidden.map((name) => `${file} may not import ${name}`));
}

const folders = new Set([...imports.keys()].map(folderOf));
for (const name of layers.flat())
  if (!folders.has(name)) problems.push(`the diagram's ${name} does not exist`);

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
