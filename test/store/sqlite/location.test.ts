import { isAbsolute, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { databaseUri, dataFolder } from '../../../source/store/sqlite/location.js';

test('the flag comes before the variable, and both are made absolute', () => {
  expect(dataFolder('flag', { STRIKEBALL_HOME: 'home' })).toBe(resolve('flag'));
  expect(dataFolder(undefined, { STRIKEBALL_HOME: 'home' })).toBe(resolve('home'));
});

test("an empty variable leaves it to the platform's usual folder", () => {
  const folder = dataFolder(undefined, { STRIKEBALL_HOME: '' });
  expect(isAbsolute(folder)).toBe(true);
  expect(folder).toMatch(/[\\/]strikeball([\\/]Data)?$/);
});

test.each<[NodeJS.Platform, string, string]>([
  ['linux', '/data/a b#?%/x.db', 'file:///data/a%20b%23%3F%25/x.db?mode=ro'],
  ['win32', 'C:\\data\\x.db', 'file:///C:/data/x.db?mode=ro'],
  ['win32', '\\\\server\\share\\x.db', 'file:////server/share/x.db?mode=ro'],
])('on %s, %s is a URI that names no machine', (platform, file, uri) => {
  expect(databaseUri(file, 'mode=ro', platform)).toBe(uri);
});
