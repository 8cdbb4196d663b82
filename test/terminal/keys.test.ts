import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDecoder, keys } from '../../source/terminal/keys.js';
import { cutAt, cuts } from './fake.js';

function decode(...reads: Buffer[]): string[] {
  const decoder = createDecoder();
  return [...reads.flatMap((bytes) => decoder.read(bytes)), ...decoder.flush()];
}

const known: [string, string[]][] = [
  ['12\r', ['1', '2', keys.enter]],
  ['1\r\n2\n\n', ['1', keys.enter, '2', keys.enter, keys.enter]],
  ['\ufeffUuＵㅕ여é🙂', ['u', 'u', 'u', 'u', 'd', 'u', '*', '*']],
  ['\x7f\b\t', [keys.backspace, keys.backspace, keys.tab]],
  ['\x1b[A\x1bOB\x1b[5~\x1b[6~\x1b[3~', [keys.up, keys.down, keys.pageUp, keys.pageDown, keys.delete]],
  ['\x1b[H\x1b[1~\x1bOF\x1b[8~', [keys.home, keys.home, keys.end, keys.end]],
  ['\x1bq\x1b\x1b[C\x1b', [keys.escape, 'q', keys.escape, keys.right, keys.escape]],
  ['\x1bOp\x1bOq\x1bOy\x1bOl\x1bOm\x1bOM', ['0', '1', '9', ',', '-', keys.enter]],
  ['\x1bO', [keys.escape, 'o']],
  ['\x15\x17\x01\0\x1c\x03', [keys.ctrlU, keys.ctrlW, keys.ctrlC]],
  ['\x1b[1;\x03', [keys.ctrlC]],
];

test.each(known)('decodes %j, wherever it is cut', (typed, expected) => {
  const property = fc.property(cuts, (at) => {
    expect(decode(...cutAt(Buffer.from(typed), at))).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  ['Ctrl+F1', '\x1b[1;5P'],
  ['F1', '\x1bOP'],
  ['F5', '\x1b[15~'],
  ['F1 on the Linux console', '\x1b[[A'],
  ['Shift+Delete in rxvt', '\x1b[3$'],
  ['Ctrl+Delete in rxvt', '\x1b[3^'],
  ['an X10 mouse report', '\x1b[M \xe4q'],
  ['the release of a mouse button', '\x1b[<0;12;3m'],
  ['a right click, and a drag', '\x1b[<2;12;3M\x1b[<32;12;3M'],
  ['focus events', '\x1b[I\x1b[O'],
  ['answers to questions', '\x1b[1;2R\x1b[?1007;1$y'],
  ['paste markers', '\x1b[200~\x1b[201~'],
  ['OSC replies', '\x1b]11;rgb:00/00/00\x07\x1b]10;?\x1b\\'],
])('drops %s and nothing else', (_, sequence) => {
  const bytes = Buffer.from(`1${sequence}2`, 'latin1');
  expect(decode(bytes)).toEqual(['1', '2']);
  expect(decode(...[...bytes].map((byte) => Buffer.of(byte)))).toEqual(['1', '2']);
});

test('gives only known keys for any bytes, and the same ones however they are cut', () => {
  const named: string[] = Object.values(keys);
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\x1b\x1b\x1b[[OM]1;~$\\\r\n')));
  const property = fc.property(fc.array(byte, { maxLength: 60, size: 'max' }), cuts, (values, at) => {
    const whole = decode(Buffer.from(values));
    expect(whole.filter((key) => !named.includes(key) && !/^[ -@[-~]$/.test(key))).toEqual([]);
    expect(decode(...cutAt(Buffer.from(values), at))).toEqual(whole);
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test('holds only so much of a sequence that never ends', () => {
  const decoder = createDecoder();
  decoder.read(Buffer.from('\x1b]'));
  for (let read = 0; read < 100; read++) expect(decoder.read(Buffer.alloc(1000, 'x'))).toEqual([]);
  expect(decoder.held()).toBeLessThanOrEqual(4096);
  expect(decoder.read(Buffer.from('\x03'))).toEqual([keys.ctrlC]);
});
