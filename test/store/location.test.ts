import { isAbsolute, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { dataFolder } from '../../source/store/location.js';

test('the flag comes before the variable, and both are made absolute', () => {
  expect(dataFolder('flag', { STRIKEBALL_HOME: 'home' })).toBe(resolve('flag'));
  expect(dataFolder(undefined, { STRIKEBALL_HOME: 'home' })).toBe(resolve('home'));
});

test("an empty variable leaves it to the platform's usual folder", () => {
  const folder = dataFolder(undefined, { STRIKEBALL_HOME: '' });
  expect(isAbsolute(folder)).toBe(true);
  expect(folder).toMatch(/[\\/]strikeball([\\/]Data)?$/);
});
