// Plays the start of a game on a pretend terminal, and keeps the bytecode that V8 has compiled by then.
// That is what a launch and its first keys need. To load all the rest as well would take twice as long.
const { mkdirSync, writeFileSync } = require('node:fs');
const { dirname } = require('node:path');
const { PassThrough, Writable } = require('node:stream');

const [node, , cli, folder] = process.argv;
const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => stdin });
const sink = new Writable({ write: (_bytes, _encoding, done) => done() });
const stdout = Object.assign(sink, { isTTY: true, columns: 80, rows: 24 });
Object.defineProperties(process, { stdin: { value: stdin }, stdout: { value: stdout } });

process.argv = [node, cli, '--data-dir', folder];
const { script, bytecode, checksumOf } = require(cli);
stdin.end('\x1b[1;2R\x1b[1;2R\x1b[B\x1b[A1129\x7f3\r456\r789\r');

process.on('exit', () => {
  mkdirSync(dirname(bytecode), { recursive: true });
  const data = script.createCachedData();
  writeFileSync(bytecode, Buffer.concat([checksumOf(data), data]));
});
