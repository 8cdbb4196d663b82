import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findDriver } from '../../../source/store/sqlite/driver.js';

/** Loads only the modules named, each of which then tells its name. */
const loaderOf =
  (...present: string[]) =>
  (name: string) => {
    if (!present.includes(name)) throw new Error(`${name}: version GLIBC_2.29 not found\nRequire stack: …`);
    if (name === 'node:sqlite') process.emitWarning('SQLite is an experimental feature');
    return { DatabaseSync, name };
  };

test("the addon comes first, then Node's own SQLite, without its warning", () => {
  const warn = vi.spyOn(process, 'emitWarning');
  onTestFinished(() => warn.mockRestore());
  const addon = '@photostructure/sqlite';
  expect(findDriver(loaderOf(addon, 'node:sqlite'))).toMatchObject({ value: { name: addon } });
  expect(findDriver(loaderOf('node:sqlite'), '22.15.0')).toMatchObject({ value: { name: 'node:sqlite' } });
  expect(warn).not.toHaveBeenCalled();
});

test("with neither, the reason is the first line of the addon's", () => {
  expect(findDriver(loaderOf())).toEqual({
    ok: false,
    reason: '@photostructure/sqlite: version GLIBC_2.29 not found',
  });
});

test.each([
  ['22.13.0', false],
  ['22.14.0', false],
  ['23.9.0', false],
  ['22.15.0', true],
  ['23.10.0', true],
  ['24.0.0', true],
])('the SQLite of Node %s is used only if it opens file: URIs', (version, ok) => {
  expect(findDriver(loaderOf('node:sqlite'), version).ok).toBe(ok);
});
