#!/usr/bin/env node
// Runs the chunk that has this file's name. Node's own loaders would compile every chunk at every
// launch; this one hands V8 the bytecode that the build left for it.
const { readFileSync } = require('node:fs');
const { basename, join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const importMeta = { url: pathToFileURL(__filename).href };
const modules = new Map();

const engine = `${process.version}-${process.platform}-${process.arch}`;

// V8 asks only when a stack is read, so a run without errors loads no source map.
Error.prepareStackTrace = (error, sites) => require('./stacks.js').formatStack(error, sites);

function bytecodeOf(name) {
  try {
    return readFileSync(join(__dirname, 'bytecode', engine, `${name}.bin`));
  } catch {
    // Built by another Node or on another platform, so V8 compiles the source as usual.
    return undefined;
  }
}

/**
 * Each export comes behind two getters, which make the solver's inner loops six times slower. No chunk
 * changes an export once it is set, so only those that are set late need to keep theirs.
 */
function flatten(exports = {}) {
  const flat = { __esModule: true, ...exports };
  for (const name of Object.keys(flat)) {
    if (flat[name] === undefined) Object.defineProperty(flat, name, { get: () => exports[name] });
  }
  return flat;
}

function load(name) {
  if (!modules.has(name)) {
    const module = {};
    const filename = join(__dirname, 'chunks', name);
    const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: bytecodeOf(name) });
    script.runInThisContext()(module, resolve, importMeta, __dirname);
    modules.set(name, flatten(module.exports));
  }
  return modules.get(name);
}

const resolve = (id) => (id.startsWith('./') ? load(id.slice(2)) : require(id));

load(basename(__filename));
