// Output that answers no key, as when another player moves.
import { once } from 'node:events';
import { expect, test } from 'vitest';
import type { Connection } from '../../source/terminal/connection.js';
import { write } from '../../source/terminal/print.js';
import { createTerminal, screenOf } from '../support/pty.js';
import { collect, connect, exec, hostWith } from './helpers.js';

/** A client, and the connection that its app was given, for the test to write to. */
async function watch(limits: Parameters<typeof hostWith>[0], pty = false, opened = (_: Connection) => {}) {
  const given: Connection[] = [];
  const host = await hostWith(limits, async (_, connection) => {
    given.push(connection);
    opened(connection);
    connection.input.resume();
    await once(connection.signal, 'abort');
    return 0;
  });
  const open = async () => exec((await connect(host.port)).client, '', { pty });
  const channel = await open();
  return { host, channel, open, given, connection: given[0] as Connection };
}

const megabyte = 'x'.repeat(2 ** 20);

test('a client that neither reads nor types is sent away once output piles up', async () => {
  const { host, connection } = await watch({});
  for (let count = 0; count < 4; count++) connection.output.write(megabyte);
  await expect.poll(host.log).toContain('dropped: stalled');
});

test('an app that waits its turn holds one write for a client that has stopped reading', async () => {
  const { host, channel, connection } = await watch({});
  void (async () => {
    for (let count = 0; count < 12; count++) await write(connection, megabyte);
  })();
  await expect.poll(() => channel.readableLength).toBeGreaterThanOrEqual(2 * megabyte.length);
  expect(connection.output.writableLength).toBeLessThanOrEqual(megabyte.length);
  expect(host.log()).not.toContain('dropped');
});

test('a half-typed line is shown again below it, and can be finished', async () => {
  const { channel, connection } = await watch({}, true);
  const terminal = createTerminal(80, 5);
  channel.on('data', (bytes: Buffer) => terminal.write(bytes));
  const screen = () => screenOf(terminal).trimEnd();
  channel.write('위12');
  await expect.poll(screen).toBe('위12');
  connection.output.write('a\n');
  connection.output.write('jun moved\n');
  await expect.poll(screen).toBe('a\njun moved\n위12');
  channel.write('\x7f3\r');
  expect(String(await once(connection.input, 'data'))).toBe('위13\n');
  await expect.poll(screen).toBe('a\njun moved\n위13');
});

test('the idle limit is off while the app holds it off, and starts again afterwards', async () => {
  const releases: (() => void)[] = [];
  const { channel, open, connection } = await watch({ idleMs: 100 }, false, ({ stayConnected }) => {
    if (stayConnected && releases.length === 0) releases.push(stayConnected(), stayConnected());
  });
  const told = collect(channel.stderr);
  releases[0]?.();
  // One who came later has been sent away, so the time has passed for both.
  await once((await open()).resume(), 'close');
  expect(connection.signal.aborted).toBe(false);
  releases[1]?.();
  await expect.poll(told).toContain('idle for too long');
});
