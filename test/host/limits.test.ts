import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Host } from '../../source/host/host.js';
import { limitsFor } from '../../source/host/limits.js';
import type { Size } from '../../source/terminal/connection.js';
import { write } from '../../source/terminal/print.js';
import { needs } from '../support/needs.js';
import { serve, ssh, startSsh } from '../support/ssh.js';
import { collect, connect, exec, hostWith, openSocket } from './helpers.js';

needs('ssh');

test('players: one too many is told so in their language, and gets in once another has left', async () => {
  const { port } = await serve(undefined, ['--max-players', '1']);
  const seated = startSsh({ port });
  await expect.poll(seated.stdout).toContain('Menu');
  expect(await ssh({ port })).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('host is full'),
  });
  expect((await ssh({ port }, '--lang ko')).stderr).toContain('가득 찼습니다');
  seated.child.stdin.end();
  await seated.done;
  expect((await ssh({ port })).code).toBe(0);
});

test('connections per address: all the players fit, and one too many is told so', async () => {
  for (const players of [1, 200, 1000]) expect(limitsFor(players).perAddress).toBeGreaterThan(players);
  const { port } = await hostWith({ perAddress: 2 });
  const [first] = [await openSocket(port), await openSocket(port)];
  expect((await ssh({ port })).stderr).toContain('Too many connections from your address');
  await once(first.end(), 'close');
  expect((await ssh({ port })).code).toBe(0);
});

test('connections in all', async () => {
  const { port } = await hostWith({ connections: 1 });
  await openSocket(port);
  expect((await ssh({ port })).code).toBe(255);
});

test('time to log in: it ends a silent socket and a login with no session, but not a game', async () => {
  const host = await hostWith({ loginMs: 1500 });
  const game = startSsh(host, 'baseball --secret 123');
  await expect.poll(game.stdout).toContain('3 digits');
  await Promise.all([once(await openSocket(host.port), 'close'), ssh({ ...host, flags: ['-N'] })]);
  await expect.poll(() => host.log().match(/no session in time/g)).toHaveLength(2);
  game.child.stdin.end('123\n');
  expect((await game.done).stdout).toContain('3S 0B');
});

test("time to log in: it is as long as sshd's, for someone who ponders OpenSSH's first-time question", async () => {
  const host = await hostWith({});
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const hostVerifier = (_: Buffer, answer: (yes: boolean) => void): void => {
    vi.advanceTimersByTime(119_000);
    answer(true);
  };
  const { socket } = await connect(host.port, { hostVerifier, readyTimeout: 0 });
  expect(host.log()).toContain('logged in');
  vi.advanceTimersByTime(1000);
  await once(socket, 'close');
});

test('login attempts', async () => {
  const host = await hostWith({});
  await expect(connect(host.port, { authHandler: Array(21).fill('none') })).rejects.toThrow('hung up');
  await expect.poll(host.log).toContain('too many login attempts');
});

test('idle time', async () => {
  const { done } = startSsh(await hostWith({ idleMs: 200 }));
  expect(await done).toMatchObject({ code: 1, stderr: expect.stringContaining('idle for too long') });
});

test('a client that answers no keepalive loses its place', async () => {
  const host = await hostWith({ keepaliveMs: 100, players: 1 });
  const frozen = startSsh(host);
  await expect.poll(frozen.stdout).toContain('Menu');
  frozen.child.kill('SIGSTOP');
  await expect.poll(host.log).toContain('Keepalive timeout');
  expect((await ssh(host)).code).toBe(0);
});

test('input rate: a terminal may paste 4 KB, and is sent away for a flood', async () => {
  const caller = { ...(await hostWith({})), flags: ['-tt'] };
  const { child, stdout, done } = startSsh(caller, 'baseball --plain --secret 123');
  child.stdin.write(`${'1'.repeat(4000)}\r`);
  await expect.poll(stdout).toContain('Too long');
  child.stdin.write('1'.repeat(64 * 1024));
  expect(await done).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('\nDisconnected: too much input'),
  });
});

test('input rate: a pipe is slowed and loses nothing, unless too much is waiting', async () => {
  const host = await hostWith({ input: { bytes: 100, ms: 100 } });
  const began = performance.now();
  const slowed = await ssh(host, 'baseball --secret 123', `${'456\n'.repeat(149)}123\n`);
  expect(performance.now() - began).toBeGreaterThan(450);
  expect(slowed.stdout).toContain('150 attempts');
  expect((await ssh(host, '', '?\n'.repeat(170_000))).stderr).toContain('too much input');
});

test('window size: it is clamped, and a flood of changes is slowed and gathered', async () => {
  const sizes: Size[] = [];
  const host = await hostWith({ traffic: { bytes: 16 * 1024, ms: 50 } }, async (_, { tty, signal }) => {
    tty?.onChange(() => sizes.push(tty.size()));
    await once(signal, 'abort');
    return 0;
  });
  const channel = await exec((await connect(host.port)).client, '', { pty: true });
  const began = performance.now();
  for (let change = 0; change < 3000; change++) channel.setWindow(24, 80 + (change % 2), 0, 0);
  channel.setWindow(2 ** 31, 2 ** 31, 0, 0);
  await expect.poll(() => sizes.at(-1)).toEqual({ columns: 500, rows: 200 });
  expect(performance.now() - began).toBeGreaterThan(250);
  expect(sizes.length).toBeLessThan(100);
});

const megabyte = 'x'.repeat(2 ** 20);

test('queued output: a client that types on without reading is sent away', async () => {
  const host = await hostWith({}, async (_, { input, output, signal }) => {
    input.on('data', () => output.write(megabyte));
    await once(signal, 'abort');
    return 0;
  });
  const channel = await exec((await connect(host.port)).client, '');
  function typeOn(): string {
    channel.write('k');
    return host.log();
  }
  await expect.poll(typeOn).toContain('dropped: stalled');
});

/** Writes as `history --json` does, far more than any window or queue holds. */
const exporter =
  (progress: { megabytes: number }): Host['run'] =>
  async (_, connection) => {
    for (; progress.megabytes < 12; progress.megabytes++) await write(connection, megabyte);
    return 0;
  };

test('queued output: a long export waits for its reader, and arrives whole', async () => {
  const progress = { megabytes: 0 };
  const channel = await exec((await connect((await hostWith({}, exporter(progress))).port)).client, '');
  await expect.poll(() => channel.readableLength).toBeGreaterThanOrEqual(2 * megabyte.length);
  expect(progress.megabytes).toBeLessThan(8);
  const received = collect(channel);
  expect(await once(channel, 'close')).toEqual([0]);
  expect(received().length).toBe(12 * megabyte.length);
});

test('a client that has stopped reading does not hold up a shutdown', async () => {
  const progress = { megabytes: 0 };
  const host = await hostWith({}, exporter(progress));
  const { client, socket } = await connect(host.port);
  await exec(client, '');
  socket.pause();
  await host.close();
  await expect.poll(host.log).toContain('dropped: shutdown');
});
