import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { build } from '../../scripts/build.js';
import { leaveScreen } from '../../source/terminal/painter.js';
import { needsPosix } from '../support/needs.js';
import { launch, type Options, type Session } from '../support/pty.js';

needsPosix('signals, job control or bash');

const folder = mkdtempSync(join(tmpdir(), 'strikeball-'));
const sample = join(folder, 'dist/sample.js');

beforeAll(
  () => build(join(folder, 'dist'), { moreEntries: { sample: 'test/terminal/sample-cli.ts' } }),
  90_000,
);
afterAll(() => rmSync(folder, { recursive: true }));

function start(args: string[] = [], options: Options = {}): Session {
  const session = launch(args, { command: sample, ...options });
  onTestFinished(() => session.kill());
  return session;
}

test('keys typed before the first frame are played', async () => {
  const session = start();
  session.write('\x1b[B\r456\r');
  await session.waitFor('last=green:456.');
});

test('the environment does not change what is drawn', async () => {
  const odd = { CI: 'true', DEV: 'true', INK_SCREEN_READER: 'true', FORCE_COLOR: '0', TERM: 'unknown' };
  const sessions = [start(), start([], { env: odd })];
  await Promise.all(sessions.map((session) => session.waitFor('╯')));
  expect(sessions[1]?.output()).toBe(sessions[0]?.output());
});

test.each([
  ['SIGHUP', 129],
  ['SIGINT', 130],
  ['SIGQUIT', 131],
  ['SIGTERM', 143],
  ...(['SIGUSR2', 'SIGALRM', 'SIGXCPU'] as const).map(
    (name) => [name, 128 + constants.signals[name]] as const,
  ),
] as const)('%s hands the terminal back and exits with %i', async (signal, code) => {
  const session = start();
  await session.waitFor('╯');
  session.kill(signal);
  expect(await session.exit).toBe(code);
  expect(session.output().slice(-leaveScreen.length)).toBe(leaveScreen);
});

test('Ctrl+Z stops the whole job, and fg finds the window as it now is', async () => {
  const shell = start(['--norc', '-i'], { command: 'bash', env: { HISTFILE: '' } });
  // As under `npm start`, the app is not the process that the shell waits for.
  shell.write(`sh -c '"${sample}"; echo "exit $?"'\r`);
  await shell.waitFor('80x24');
  shell.write('\r4\x1a');
  await shell.waitFor('Stopped');
  shell.resize(60, 20);
  shell.write('fg\r');
  await shell.waitFor('60x20');
  shell.write('5\r');
  await shell.waitFor('last=red:45.');
  shell.write('\x04');
  await shell.waitFor('exit 0');
});

test('a terminal that vanishes ends the app quietly', async () => {
  const report = join(folder, 'report');
  const inner = `trap "" HUP; "${sample}" 2>"${report}.part"; echo "exit $?" >>"${report}.part"; mv "${report}.part" "${report}"`;
  const shell = start(['-c', `sh -c '${inner}'; true`], { command: 'sh' });
  await shell.waitFor('╯');
  shell.kill();
  await expect.poll(() => existsSync(report)).toBe(true);
  expect(readFileSync(report, 'utf8')).toMatch(/^exit (0|129)\n$/);
});

test('a closed pipe ends the app quietly', () => {
  const script = `set -o pipefail; { "${sample}" | head -1; } 2>&1`;
  expect(execFileSync('bash', ['-c', script], { encoding: 'utf8' })).toBe('more\n');
});
