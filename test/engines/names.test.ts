import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maxNameLength, nameFromLogin, parseName } from '../../source/engines/names.js';
import { realNames } from '../support/names.js';

test.each([...realNames, 'mina.kim', 'student20260101002', '가'.repeat(64), '🦊'.repeat(64), '¯\\_(ツ)_/¯'])(
  '%s is kept as typed',
  (name) => {
    expect([nameFromLogin(name), parseName(name)]).toEqual([name, { ok: true, value: name }]);
  },
);

test.each([
  ['김민아'.normalize('NFD'), '김민아'],
  ['  two \u00a0 words ', 'two words'],
  ['SCHOOL\\mina', 'mina'],
  ['LAB-PC.01\\김 민아', '김 민아'],
  ['mina\\', 'mina\\'],
  ['a'.repeat(5000), 'a'.repeat(64)],
  ['a\x07\x9b\u200b\u202e\u3164\r\nb', 'ab'],
  ['mi\u200dna\u2066\ufe0f', 'mina'],
  ['\u0301mina', 'mina'],
  [`z${'\u0336'.repeat(50)}`, 'z'],
])('the login %j gives the name %j', (login, name) => {
  expect(nameFromLogin(login)).toBe(name);
});

test('a login that is not UTF-8, or that has nothing visible, gives no name', () => {
  const inCodePage949 = Buffer.from('b9cec8a3', 'hex').toString();
  for (const login of [inCodePage949, 'Jos\ufffd', '\u200b', '\u2800', ' ', '']) {
    expect(nameFromLogin(login)).toBeUndefined();
  }
});

test.each([
  ['a'.repeat(65), 'name-long'],
  ['a\x1b[2J', 'name-symbols'],
  ['mina\u202e', 'name-symbols'],
  ['mi\u200dna', 'name-symbols'],
  ['\u3164', 'name-symbols'],
  ['half \ud83e', 'name-symbols'],
])('a typed name is refused whole: %j', (text, reason) => {
  expect(parseName(text)).toEqual({ ok: false, reason });
});

test('a name that version 1.0 stored is still valid', () => {
  for (const name of ['ㅋㅋㅋ'.normalize('NFKC'), 'SCHOOL\\mina', 'परय', '=1+1', '~^$']) {
    expect(parseName(name)).toEqual({ ok: true, value: name });
  }
});

test('any login gives a valid name, with no control code or direction mark', () => {
  const awkward = fc.constantFrom(...'\u200d\u200c\ufe0f\u0301\u094d\u202e\x1b \\', ...realNames);
  const logins = fc.string({
    unit: fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 1 })),
    maxLength: 90,
  });
  fc.assert(
    fc.property(logins, (login) => {
      const name = nameFromLogin(login) ?? '';
      expect(parseName(name)).toEqual({ ok: true, value: name });
      expect(name).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]|^\p{M}/u);
      expect([...name].length).toBeLessThanOrEqual(maxNameLength);
    }),
    { seed: 1, numRuns: 500 },
  );
});
