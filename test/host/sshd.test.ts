// The other way to host: the local app under OpenSSH's own server, set up as docs/hosting.md says.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freshFolder } from '../support/folder.js';
import { needs } from '../support/needs.js';
import { cli } from '../support/pty.js';
import { type Caller, cornersOf, makeKey, ssh, sshInTerminal } from '../support/ssh.js';

const sshd = '/usr/sbin/sshd';
needs('ssh', 'ssh-keygen', 'sha256sum', sshd);

/** Terminals are normally born in the tty group. In some containers they are not. */
function canOwnTerminal(): boolean {
  if (userInfo().uid === 0 || process.platform !== 'linux') return true;
  const isMember = String(execFileSync('id', ['-Gn']))
    .split(/\s/)
    .includes('tty');
  return isMember || / \/dev\/pts .*gid=/.test(readFileSync('/proc/mounts', 'utf8'));
}

function documentedSettings(user: string): string {
  const page = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
  return String(/```sshdconfig\n(.*?)```/s.exec(page)?.[1])
    .replace('User play', `User ${user}`)
    .replace('/usr/local/bin/strikeball', `"${process.execPath}" "${cli}"`);
}

/** Two callers whose keys the server knows. */
async function startSshd(): Promise<[Caller, Caller]> {
  const { username: user, uid } = userInfo();
  const home = freshFolder();
  const keys = [makeKey(), makeKey()];
  const [config, authorized] = [join(home, 'sshd_config'), join(home, 'authorized_keys')];
  writeFileSync(authorized, keys.map((key) => readFileSync(`${key}.pub`)).join(''));
  const own = [
    `HostKey ${makeKey()}`,
    `AuthorizedKeysFile ${authorized}`,
    'StrictModes no',
    `SetEnv HOME=${home}`,
  ];
  writeFileSync(config, [...own, documentedSettings(user)].join('\n'));
  // As root, sshd will not run without the empty folder that it confines itself to.
  if (uid === 0) mkdirSync('/run/sshd', { recursive: true, mode: 0o755 });

  // sshd cannot pick a free port, so it is handed each connection, as by inetd, and ends with it.
  const listener = createServer({ pauseOnConnect: true }, (socket) => {
    spawn(sshd, ['-i', '-e', '-f', config], { stdio: [socket, socket, 'ignore'] });
    socket.destroy();
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  const { port } = listener.address() as AddressInfo;
  return [
    { port, user, key: keys[0] },
    { port, user, key: keys[1] },
  ];
}

test('a game plays full screen, follows the window, and goes on after a cut connection', async ({ skip }) => {
  skip(!canOwnTerminal(), 'on this machine only root can give a terminal to the tty group, as sshd must');
  const [caller] = await startSshd();
  const cut = sshInTerminal(caller);
  await cut.waitFor('Number baseball');
  cut.resize(120, 40);
  await expect.poll(() => cornersOf(cut)).toEqual([0, 0, 39, 119]);
  // No first step ends a bridge, whichever pane holds.
  cut.write('b9\ru');
  await cut.waitFor(/\[ [OX] \]/);
  cut.kill();

  const again = sshInTerminal(caller);
  await again.waitFor('Continue');
  again.write('c');
  await again.waitFor(/\[ [OX] \]/);
  again.write('\x03');
  expect(await again.exit).toBe(130);
});

test('without a terminal it is plain mode, no command is run, and each key has its own games', async () => {
  const [one, other] = await startSshd();
  const game = await ssh(one, 'echo $((6 * 7))!', '1\ng\ny\n2\n');
  expect(game).toMatchObject({ code: 0, stdout: expect.stringContaining('The secret was') });
  expect(game.stdout).not.toContain('42!');
  await ssh(one, '', 'l\n');
  expect((await ssh(one)).stdout).toContain('숫자 야구');
  expect((await ssh(other)).stdout).toContain('Number baseball');
});
