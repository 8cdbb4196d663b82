import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshFolder } from '../support/folder.js';
import { needs } from '../support/needs.js';
import { serve, ssh } from '../support/ssh.js';
import { collect, connect, exec, hostWith, openSocket } from './helpers.js';

needs('ssh');

test('only the game commands run, and no shell reads them', async () => {
  const { port } = await hostWith({});
  const marker = join(freshFolder(), 'marker');
  const refusals = {
    'import -': 'import is not available',
    serve: 'serve is not available',
    'solve --digits 5': 'solve is not available',
    [`history --data-dir ${marker}`]: '--data-dir is not available',
    [`touch ${marker}`]: 'Unknown command: touch',
    [`history > ${marker}`]: 'Unexpected argument',
    'scp -t .': 'Unknown flag: -t',
  };
  for (const [command, cause] of Object.entries(refusals)) {
    expect(await ssh({ port }, command)).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }
  expect(existsSync(marker)).toBe(false);
});

test('a shared line works pasted whole', async () => {
  const { port } = await hostWith({});
  const shared = /strikeball play \w+/.exec((await ssh({ port }, 'baseball --secret 2865', '2865\n')).stdout);
  expect((await ssh({ port }, shared?.[0], '2865\n')).stdout).toContain('4S 0B');
});

test('there is no sftp and no forwarding of ports', async () => {
  const { port } = await hostWith({});
  const refused = async (flags: string[], command = '') => (await ssh({ port, flags }, command)).stderr;
  expect(await refused(['-s'], 'sftp')).toContain('subsystem request failed');
  expect(await refused(['-W', `127.0.0.1:${port}`])).toContain('stdio forwarding failed');
  const remote = ['-o', 'ExitOnForwardFailure=yes', '-R', `0:127.0.0.1:${port}`];
  expect(await refused(remote)).toContain('remote port forwarding failed');
});

test('there is no X11, no agent, and one session at a time', async () => {
  const { port } = await hostWith({});
  const agent = join(freshFolder(), 'unused');
  const login = async () => (await connect(port, { agent, authHandler: ['keyboard-interactive'] })).client;
  await expect(exec(await login(), '', { x11: true })).rejects.toThrow('X11');
  await expect(exec(await login(), '', { agentForward: true } as object)).rejects.toThrow('agent forwarding');

  const client = await login();
  const first = await exec(client, '');
  await expect(exec(client, '')).rejects.toThrow('Channel open failure');
  await once(first.end().resume(), 'close');
  await expect.poll(collect(await exec(client, '--version'))).toMatch(/^\d+\.\d+/);
});

test('a broken client leaves the built host, and a game in progress, unharmed', async () => {
  const host = await serve();
  const game = await exec((await connect(host.port)).client, 'baseball --secret 123');
  const shown = collect(game);

  (await openSocket(host.port)).end('GET / HTTP/1.1\r\n\r\n');
  (await openSocket(host.port)).resetAndDestroy();
  (await connect(host.port)).socket.write(Buffer.alloc(64));
  // A refused request leaves a session open with no command, and ssh2 clears those up differently.
  const halfway = await connect(host.port);
  await expect(exec(halfway.client, '', { x11: true })).rejects.toThrow('X11');
  halfway.socket.destroy();

  game.write('123\n');
  await expect.poll(shown).toContain('3S 0B');
  host.child.kill('SIGTERM');
  expect(await host.done).toMatchObject({ code: 0, stdout: expect.not.stringContaining('[ERROR]') });
});

test('an app that throws costs only its own connection, and frees its place', async () => {
  const host = await hostWith({ players: 1 }, async ([word]) => {
    if (word) throw new Error(word);
    return 7;
  });
  expect((await ssh(host, 'boom')).code).toBe(255);
  expect(host.log()).toContain('dropped: Error: boom');
  expect((await ssh(host)).code).toBe(7);
});
