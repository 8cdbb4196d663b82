// A host that runs unattended: its lock, its signals, and the manual's own recipes for a service.
import { execFile } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import lockFile from '../../package-lock.json' with { type: 'json' };
import { fingerprint, loadSecrets } from '../../source/host/secrets.js';
import { freshFolder } from '../support/folder.js';
import { needs, needsPosix } from '../support/needs.js';
import { runOnScreen } from '../support/program.js';
import { makeKey, secretsOf, serve, ssh, start, startSsh, strikeball } from '../support/ssh.js';

needs('ssh', 'ssh-keygen');

const serveAgain = (folder: string) => strikeball(['serve', '--port', '0', '--data-dir', folder]);

test('a second host on one folder exits with 1, and the first goes on with its race', async () => {
  const host = await serve();
  const racer = startSsh(host, 'race --rounds 1');
  racer.child.stdin.write('s\n');
  await expect.poll(racer.stdout).toContain('Round 1');
  expect(await serveAgain(host.folder).done).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(`Another host is already running on ${host.folder}`),
  });
  expect((await strikeball(['players', '--data-dir', host.folder]).done).code).toBe(0);
  racer.child.stdin.write('123\n');
  await expect.poll(racer.stdout).toMatch(/123 \dS \dB/);
  expect(host.stdout()).not.toContain('[ERROR]');
});

test('of hosts that start at once one runs, and its lock ends with kill -9', async () => {
  const folder = freshFolder();
  const hosts = [1, 2, 3].map(() => serveAgain(folder));
  const outcomes = () => hosts.map(({ child, stdout }) => child.exitCode ?? stdout().includes('listening'));
  await expect.poll(() => outcomes().sort()).toEqual([1, 1, true]);
  // Each of them may have made a key, but only one is kept, and that is the one in use.
  const printed = () => hosts.map(({ stdout }) => stdout()).join('');
  await expect.poll(printed).toContain(fingerprint(loadSecrets(folder).hostKey));
  const secrets = readdirSync(folder).filter((name) => !name.startsWith('strikeball.db'));
  expect(secrets).toEqual(['daily_secret', 'host_key']);
  for (const { child } of hosts) child.kill('SIGKILL');
  await Promise.all(hosts.map(({ done }) => done));
  expect((await ssh(await serve(folder))).code).toBe(0);
});

describe('SIGHUP', () => {
  needsPosix('SIGHUP');

  test('is ignored by a host with no terminal', async () => {
    const host = await serve();
    host.child.kill('SIGHUP');
    expect([(await ssh(host)).code, (await ssh(host)).code, host.child.exitCode]).toEqual([0, 0, null]);
  });

  test('stops a host on a terminal', async () => {
    const host = runOnScreen(freshFolder(), 'serve --port 0');
    await host.waitFor('Data:');
    host.kill('SIGHUP');
    await host.waitFor('The host has stopped');
    await host.exit;
  });
});

describe("the manual's recipes", () => {
  needsPosix('systemd');
  needs('sqlite3');

  const manual = readFileSync('docs/hosting.md', 'utf8');
  const recipe = (heading: string): string =>
    /```\w+\n(.*?)```/s.exec(manual.split(`\n## ${heading}\n`)[1] ?? '')?.[1] ?? 'false';
  /** As with `DynamicUser=`, nobody has this number in /etc/passwd. Only root can become another user. */
  const user = process.getuid?.() === 0 ? 61_234 : undefined;

  /** A machine's worth of folders, which the service's user can read wherever the checkout is. */
  function install() {
    const root = freshFolder();
    chmodSync(root, 0o755);
    const packages = Object.entries(lockFile.packages).filter(([path, each]) => path && !('dev' in each));
    for (const path of ['dist', ...packages.map(([each]) => each).filter(existsSync)]) {
      cpSync(path, join(root, path), { recursive: true, dereference: true });
    }
    // systemd keeps a dynamic user's folder elsewhere, and links to it.
    const folder = join(root, 'strikeball');
    mkdirSync(join(root, 'private'));
    symlinkSync('private', folder);
    if (user) chownSync(folder, user, user);
    writeFileSync(join(root, 'user.cjs'), user ? `process.setgid(${user}); process.setuid(${user});` : '');
    const run = (args: readonly string[]) =>
      start(process.execPath, ['--require', join(root, 'user.cjs'), join(root, 'dist/cli.js'), ...args]);
    const here = (text: string): string => text.replaceAll('/var/lib/strikeball', folder);

    return {
      folder,
      run,
      async startService() {
        const command = /^ExecStart=\S+ (.*)/m.exec(here(recipe('As a systemd service')))?.[1] ?? '';
        const service = run([...command.replace('0.0.0.0', '127.0.0.1').split(' '), '--port', '0']);
        await expect.poll(service.stdout).toContain('Data:');
        return { ...service, port: Number(/ssh -p (\d+)/.exec(service.stdout())?.[1]) };
      },
      /** The test itself stops and starts the service. */
      follow: (heading: string) =>
        promisify(execFile)('sh', ['-ec', `systemctl() { :; }\n${here(recipe(heading))}`], { cwd: root }),
    };
  }

  test('a backup of a busy host is restored over a killed one, and play goes on', async () => {
    const { folder, startService, follow } = install();
    const first = await startService();
    const key = makeKey();
    await ssh({ ...first, key }, 'baseball --secret 123', '123\n');
    await ssh({ ...first, key }, 'baseball --secret 2865', '1234\n');

    const busy = [1, 2, 3].map(() => startSsh({ ...first, key: makeKey() }, 'baseball --secret 12345'));
    for (const { child } of busy) child.stdout.on('data', () => child.stdin.write('56789\n'));
    const moves = (): number => busy.reduce((sum, { stdout }) => sum + stdout().split('#').length, 0);
    await expect.poll(moves).toBeGreaterThan(30);
    const before = moves();
    for (const _ of ['once', 'and over the last backup']) await follow('Back up');
    expect(moves()).toBeGreaterThan(before);

    await ssh({ ...first, key }, 'baseball --secret 456', '456\n');
    first.child.kill('SIGKILL');
    await first.done;
    for (const name of ['host_key', 'strikeball.db']) rmSync(join(folder, name));
    await follow('Restore');
    const owners = readdirSync(folder).map((name) => statSync(join(folder, name)).uid);
    expect(new Set(owners)).toEqual(new Set([statSync(folder).uid]));

    const second = await startService();
    expect(/SHA256:\S+/.exec(second.stdout())?.[0]).toBe(/SHA256:\S+/.exec(first.stdout())?.[0]);
    expect((await ssh({ ...second, key }, '', 'c\n2865\n')).stdout).toContain('2 attempts');
    second.child.kill('SIGTERM');
    expect(await second.done).toMatchObject({ code: 0, stderr: '' });
    expect((await secretsOf({ ...(await startService()), key })).sort()).toEqual(['123', '2865']);
  });

  test('a user with no home is asked for --data-dir only where it is needed', async ({ skip }) => {
    skip(!user, 'only root can become a user who has no home');
    const { run, folder } = install();
    expect(await run(['--help']).done).toMatchObject({ code: 0, stderr: '' });
    expect(await run(['history', '--json', '--data-dir', folder]).done).toMatchObject({
      code: 0,
      stderr: '',
    });
    for (const command of ['history', 'serve', 'players']) {
      expect(await run([command]).done).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('--data-dir'),
      });
    }
  });
});
