import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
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

/** Sends each piece `gapMs` after the one before. Gives the keys played 60 ms after the last, and in the end. */
function keysOfPieces(pieces: readonly string[], gapMs: number) {
  vi.useFakeTimers();
  const input = new PassThrough();
  const keyboard = openKeyboard(input, { ready() {}, overflow() {}, answered() {} });
  const played: string[] = [];
  function playedAfter(ms: number): string[] {
    vi.advanceTimersByTime(ms);
    for (let key = keyboard.next(); key; key = keyboard.next()) played.push(key);
    return [...played];
  }
  for (const piece of pieces) {
    playedAfter(gapMs);
    input.emit('data', Buffer.from(piece, 'latin1'));
  }
  const [soon, all] = [playedAfter(60), playedAfter(5000)];
  keyboard.stop();
  vi.useRealTimers();
  return { soon, all };
}

const sequences = [
  ...[
    '[A',
    '[D',
    '[H',
    '[F',
    '[Z',
    '[3~',
    '[5~',
    '[15~',
    '[1;5D',
    '[1;5P',
    '[27u',
    '[3$',
    '[3^',
    '[[A',
    '[I',
    '[O',
  ],
  ...[
    'OA',
    'OD',
    'OM',
    'OP',
    'Oq',
    'O2Q',
    '[<0;12;3M',
    '[<0;12;3m',
    '[<65;1;1M',
    '[M \xe4q',
    '[1;2R',
    '[?1007;1$y',
  ],
  ...['[200~', ']11;rgb:00/00/00\x07', ']10;?\x1b\\'],
].map((tail) => `\x1b${tail}`);

test.each([20, 80, 600, 1000])('the tail of a sequence that comes %i ms late is never typed', (gapMs) => {
  for (const sequence of sequences) {
    const whole = keysOfPieces([sequence], gapMs).all;
    const halves = [...sequence].map((_, at) => [sequence.slice(0, at), sequence.slice(at)]).slice(1);
    for (const pieces of [...halves, [...sequence]]) {
      // An Esc that stood alone for so long has been played by the time that its tail comes.
      const expected = pieces[0] === '\x1b' && gapMs > 50 ? [keys.escape] : whole;
      expect(keysOfPieces([...pieces, '7'], gapMs).all, JSON.stringify(pieces)).toEqual([...expected, '7']);
    }
  }
});

test.each(['', 'd', 'q', '123\r', 'P', 'D', '[q', '[12\r', 'O1\r', '\x1b', '\x1b\x1bq'])(
  'Esc and then %j are played at once, and no key is lost',
  (typed) => {
    const expected = [...`\x1b${typed}`.toLowerCase()].map((key) => (key === '\x1b' ? keys.escape : key));
    expect(keysOfPieces(['\x1b', ...typed], 80).soon).toEqual(expected);
  },
);

test('typing that might be a tail is only held back, and a whole key after Esc is played', () => {
  expect(keysOfPieces(['\x1b', '['], 80).all).toEqual([keys.escape, '[']);
  expect(keysOfPieces(['\x1b', 'O'], 80).all).toEqual([keys.escape, 'o']);
  expect(keysOfPieces(['\x1b', '[', 'D'], 1500).all).toEqual([keys.escape, '[', 'd']);
  expect(keysOfPieces(['\x1b', '\x1b[B', '\x1b', '\x1bb'], 80).soon).toEqual([
    keys.escape,
    keys.down,
    keys.escape,
    keys.home,
  ]);
});
