import { expect, test } from 'vitest';
import { createLineEditor } from '../../source/host/line-editor.js';
import { splitCommand } from '../../source/host/ssh/request.js';

test.each([
  ['', []],
  ['  history   --json ', ['history', '--json']],
  ['strikeball play XJXSBVZ', ['play', 'XJXSBVZ']],
  [`--secret="1 2 3" 'a "b' ''`, ['--secret=1 2 3', 'a "b', '']],
  ['it"s $HOME;', ['it"s', '$HOME;']],
])('the command line %j', (line, argv) => {
  expect(splitCommand(line)).toEqual(argv);
});

test.each([
  ['12\r\n34\n5', { echo: '12\n34\n5', lines: '12\n34\n' }],
  ['\x7f1가\x7f2\r', { echo: '1가\b \b\b \b2\n', lines: '12\n' }],
  ['12\x153\x1b[A\x1bOP\r', { echo: '12\b \b\b \b3\n', lines: '3\n' }],
  ['1\x04\r\x042\r', { echo: '1\n', lines: '1\n', stop: 'end' }],
  ['1\x032\r', { echo: '1^C\n', lines: '', stop: 'interrupt' }],
])('typing %j', (typed, edited) => {
  expect(createLineEditor().type(Buffer.from(typed))).toEqual(edited);
});

test('a letter may be cut between two reads', () => {
  const editor = createLineEditor();
  const lines = [...Buffer.from('위\r')].map((byte) => editor.type(Buffer.of(byte)).lines);
  expect(lines.join('')).toBe('위\n');
});
