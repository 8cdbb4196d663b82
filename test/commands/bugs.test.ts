import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { run } from '../../source/commands/run.js';
import type { Connection } from '../../source/terminal/connection.js';
import { connect, exec, hostWith } from '../host/helpers.js';
import { fakeConnection } from '../support/connection.js';

const argv = ['--version', '--lang', 'en'];
const place = /terminal[\\/]print\.ts:\d+/;

/** Printing to this throws a TypeError, as a programming error would. */
const broken = (connection: Connection): Connection => ({ ...connection, output: Object.create(null) });

test.each([
  [{}, false],
  [{ STRIKEBALL_DEBUG: '1' }, true],
])('with %j a programming error shows its stack: %s', async (env, isShown) => {
  const { connection, written } = fakeConnection([], env);
  expect(await run(argv, broken(connection))).toBe(1);
  expect(written.errors).toMatch(/^\[ERROR\] Strikeball ran into an internal error: .*not a function\n/);
  expect(place.test(written.errors)).toBe(isShown);
});

test('a host logs the stack, and the player sees none of it', async () => {
  const host = await hostWith({}, (_, connection, visitor) => run(argv, broken(connection), visitor));
  const channel = await exec((await connect(host.port)).client, '', { env: { STRIKEBALL_DEBUG: '1' } });
  expect(await text(channel.resume().stderr)).toBe(
    "[ERROR] Strikeball ran into an internal error. It is in the host's log.\n",
  );
  expect(host.log()).toContain('guest "mina" [ERROR] TypeError');
  expect(host.log()).toMatch(place);
});
