#!/usr/bin/env node
// Runs the bundle that has this file's name. Node's own loaders would compile it at every launch; this
// one hands V8 the bytecode that the build left for it.
const { readFileSync } = require('node:fs');
const { basename, join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

const name = basename(__filename, '.js');
const filename = `${name}.bundle.js`;
const bytecode = join(
  __dirname,
  'bytecode',
  `${name}-${process.version}-${process.platform}-${process.arch}`,
);

// V8 asks only when a stack is read, so a run without errors loads no source map.
Error.prepareStackTrace = (error, sites) => require('./stacks.js').formatStack(error, sites);

// Importing `node:process` reads the title, which aborts Node 22 on a Windows console that has none yet.
if (name === 'cli') process.title = 'strikeball';
// With DEV=true, Ink would load React's developer tools, which are not installed.
delete process.env.DEV;
// Yoga would load all of `fetch` just to decode its own WebAssembly. The program has no other use for it.
delete globalThis.fetch;

const source = readFileSync(join(__dirname, filename));

/**
 * A bytecode file begins with this checksum of the bundle and of the rest of the file. V8 itself compares only
 * the bundle's length, so it would run stale bytecode, and crash on damaged bytecode.
 */
const checksumOf = (data) => Buffer.from(Uint32Array.of(crc32(data, crc32(source))).buffer);

function readBytecode() {
  try {
    const file = readFileSync(bytecode);
    const data = file.subarray(4);
    return checksumOf(data).equals(file.subarray(0, 4)) ? data : undefined;
  } catch {
    // The program was built by another Node or on another platform, so V8 compiles the source as usual.
    return undefined;
  }
}

const script = new Script(source.toString('latin1'), { filename, cachedData: readBytecode() });
module.exports = { script, bytecode, checksumOf };
script.runInThisContext()(require, { url: pathToFileURL(__filename).href }, __dirname);
