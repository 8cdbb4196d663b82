#!/usr/bin/env node
// Runs the bundle that has this file's name. Node's own loaders would compile it at every launch; this
// one hands V8 the bytecode that the build left for it.
const { readFileSync } = require('node:fs');
const { basename, join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const name = basename(__filename, '.js');
const filename = `${name}.bundle.js`;
const bytecode = join(
  __dirname,
  'bytecode',
  `${name}-${process.version}-${process.platform}-${process.arch}`,
);

// V8 asks only when a stack is read, so a run without errors loads no source map.
Error.prepareStackTrace = (error, sites) => require('./stacks.js').formatStack(error, sites);

function readBytecode() {
  try {
    return readFileSync(bytecode);
  } catch {
    // Built by another Node or on another platform, so V8 compiles the source as usual.
    return undefined;
  }
}

const source = readFileSync(join(__dirname, filename), 'latin1');
const script = new Script(source, { filename, cachedData: readBytecode() });
module.exports = { script, bytecode };
script.runInThisContext()(require, { url: pathToFileURL(__filename).href }, __dirname);
