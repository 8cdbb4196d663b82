// Clients other than OpenSSH, which read the protocol differently.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { freshFolder } from '../support/folder.js';
import { needs, needsPython, python } from '../support/needs.js';
import { makeKey, type Result, serve, start } from '../support/ssh.js';
import { collect, connect, exec, hostWith } from './helpers.js';

const game = 'baseball --secret 123';
const won = { code: 0, stdout: expect.stringContaining('3S 0B') };

function win(client: string, args: readonly string[]): Promise<Result> {
  const { child, done } = start(client, args, { HOME: freshFolder() });
  child.stdin.end('123\n');
  return done;
}

describe('Dropbear', () => {
  needs('dbclient', 'dropbearkey');

  test('plays as a guest, and as the holder of a P-521 key', async () => {
    const host = await serve();
    const key = join(freshFolder(), 'key');
    const made = execFileSync('dropbearkey', ['-t', 'ecdsa', '-s', '521', '-f', key], { stdio: 'pipe' });
    const target = ['-y', '-y', '-p', `${host.port}`, 'mina@127.0.0.1', game];
    expect(await win('dbclient', target)).toMatchObject(won);
    expect(await win('dbclient', ['-i', key, ...target])).toMatchObject(won);
    await expect
      .poll(() => host.stdout().match(/\S+(?= "mina" logged in)/g))
      .toEqual(['guest', /SHA256:\S+/.exec(String(made))?.[0]]);
  });

  test('is answered when it asks whether the host is alive, and so stays connected', async () => {
    // With no answers, `-K 1` gives up after three seconds. The host's idle limit comes later than that.
    const idle = await hostWith({ idleMs: 5000 });
    const { done } = start(
      'dbclient',
      ['-y', '-y', '-T', '-K', '1', '-p', `${idle.port}`, 'mina@127.0.0.1'],
      { HOME: freshFolder() },
    );
    expect((await done).stderr).toContain('idle for too long');
  });
});

describe('PuTTY', () => {
  needs('plink', 'puttygen', 'ssh-keygen');

  test('plays as a guest, and as the holder of a key', async () => {
    const host = await hostWith({});
    const key = makeKey();
    execFileSync('puttygen', [key, '-o', `${key}.ppk`], { env: { ...process.env, HOME: freshFolder() } });
    const target = [
      '-batch',
      '-noagent',
      '-hostkey',
      host.fingerprint,
      '-P',
      `${host.port}`,
      'mina@127.0.0.1',
      game,
    ];
    expect(await win('plink', target)).toMatchObject(won);
    expect(await win('plink', ['-i', `${key}.ppk`, ...target])).toMatchObject(won);
    expect(host.log()).toMatch(/guest "mina" logged in\n.*SHA256:\S+ "mina" logged in/);
  });
});

describe('AsyncSSH', () => {
  needs('ssh-keygen');
  needsPython('asyncssh');

  test('plays as the holder of an RSA key', async () => {
    const host = await hostWith({});
    const script = `
import asyncio, asyncssh, sys
async def main(port, key, command):
    async with asyncssh.connect('127.0.0.1', int(port), username='mina', client_keys=[key],
                                known_hosts=None, agent_path=None, config=None) as client:
        print((await client.run(command, input=sys.stdin.read(), check=True)).stdout)
asyncio.run(main(*sys.argv[1:]))`;
    expect(await win(python, ['-c', script, `${host.port}`, makeKey('rsa'), game])).toMatchObject(won);
    expect(host.log()).toMatch(/SHA256:\S+ "mina" logged in/);
  });
});

test('a client that knows only passwords is a guest, whatever it gives', async () => {
  const host = await hostWith({});
  const { client } = await connect(host.port, { authHandler: ['password'], password: 'hunter2' });
  expect(await text((await exec(client, game)).end('123\n'))).toMatch(/nothing is kept.*3S 0B/s);
  expect(host.log()).toBe('127.0.0.1 guest "mina" logged in');
});

test.each([
  ['INT', 130],
  ['TERM', 143],
  ['HUP', 129],
])('the signal %s ends that session with %i, and others do nothing', async (signal, code) => {
  const channel = await exec((await connect((await hostWith({})).port)).client, game);
  const shown = collect(channel);
  channel.signal('USR1');
  channel.write('456\n');
  await expect.poll(shown).toContain('0S 0B');
  channel.signal(signal);
  expect(await once(channel, 'close')).toEqual([code]);
});

test('the key exchange is post-quantum on a Node that has ML-KEM, and never a large Diffie-Hellman group', async () => {
  const { port } = await hostWith({});
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const agreed: string[] = [];
  await connect(port, {
    debug: (line) => agreed.push(...(/KEX algorithm: (\S+)/.exec(line)?.slice(1) ?? [])),
  });
  expect(agreed[0]).toMatch(major * 100 + minor >= 2407 ? /^mlkem768x25519/ : /^curve25519/);
  const algorithms = { kex: ['diffie-hellman-group18-sha512' as const] };
  await expect(connect(port, { algorithms })).rejects.toThrow('no matching key exchange');
});
