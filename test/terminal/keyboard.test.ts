import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { openKeyboard } from '../../source/terminal/keyboard.js';
import { keys } from '../../source/terminal/keys.js';

function keysOf(read: string): string[] {
  const input = new PassThrough();
  const keyboard = openKeyboard(input, { ready() {}, overflow() {}, answered() {} });
  input.emit('data', Buffer.from(read));
  const played: string[] = [];
  for (let key = keyboard.next(); key; key = keyboard.next()) played.push(key);
  keyboard.stop();
  return played;
}

test.each([
  ['\x1bb', [keys.home]],
  ['\x1bf', [keys.end]],
  ['\x1b\x1b[D', [keys.home]],
  ['\x1b\x1b[C', [keys.end]],
  ['\x1b\x7f', [keys.ctrlW]],
  ['\x1bd', []],
  ['\x1bB', []],
  ['\x1b\x1b[A', []],
  ['\x1b[1;3D', []],
])('%j as a whole read is one key pressed with Option', (read, expected) => {
  expect(keysOf(read)).toEqual(expected);
});

test('within longer type-ahead they stay two keys', () => {
  expect(keysOf('1\x1bd')).toEqual(['1', keys.escape, 'd']);
  expect(keysOf('\x1bb\r')).toEqual([keys.escape, 'b', keys.enter]);
});
