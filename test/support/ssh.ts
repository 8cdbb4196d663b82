// A host on loopback, and the real OpenSSH client to reach it with. Everything ends with its test.

import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { freshFolder } from './folder.js';
import { cli, launch, type Options, type Session } from './pty.js';

/** The path of a new private key. Its public half is beside it. */
export function makeKey(type = 'ed25519'): string {
  const file = join(freshFolder(), 'key');
  execFileSync('ssh-keygen', [
    '-q',
    '-N',
    '',
    '-t',
    type,
    ...(type === 'rsa' ? ['-b', '2048'] : []),
    '-f',
    file,
  ]);
  return file;
}

export type Result = { code: number | null; stdout: string; stderr: string };

export type Running = {
  readonly child: ChildProcessWithoutNullStreams;
  readonly done: Promise<Result>;
  stdout(): string;
};

/** Runs a program on pipes, in an environment that holds only PATH and `env`. */
export function start(command: string, args: readonly string[], env = {}): Running {
  const child = spawn(command, args, { env: { PATH: process.env.PATH, ...env } });
  const written = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => (written[name] += text));
  }
  // A program may end without reading all that it was sent.
  child.stdin.on('error', () => {});
  const done = once(child, 'close').then(([code]) => ({ code, ...written }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await done;
  });
  return { child, done, stdout: () => written.stdout };
}

export const strikeball = (args: readonly string[], env = {}): Running =>
  start(process.execPath, [cli, ...args], env);

/** The built program, serving on a free port. */
export async function serve(folder = freshFolder(), args: readonly string[] = [], env = {}) {
  const running = strikeball(['serve', '--port', '0', '--data-dir', folder, ...args], env);
  await expect.poll(() => running.stdout().split('ssh -p ')[1] ?? '').toContain(folder);
  const url = /http:\S+/.exec(running.stdout())?.[0] ?? '';
  return { ...running, folder, url, port: Number(/ssh -p (\d+)/.exec(running.stdout())?.[1]) };
}

/** Someone at a client. Without a key they are a guest. */
export type Caller = {
  readonly port: number;
  readonly key?: string;
  readonly user?: string;
  readonly env?: Record<string, string>;
  readonly flags?: readonly string[];
};

/** Nothing of this machine's own SSH settings, keys, agent or known hosts is used. */
export function sshArguments({ port, key, user = 'mina', env = {}, flags = [] }: Caller): string[] {
  const options = [
    `Port=${port}`,
    `User=${user}`,
    `IdentityFile=${key ?? 'none'}`,
    'IdentitiesOnly=yes',
    'IdentityAgent=none',
    'UserKnownHostsFile=/dev/null',
    'GlobalKnownHostsFile=/dev/null',
    'StrictHostKeyChecking=no',
    'LogLevel=ERROR',
    ...Object.keys(env).map((name) => `SendEnv=${name}`),
  ];
  // The first value given for an option stands, so the caller's come first.
  return ['-F', 'none', ...flags, ...options.flatMap((option) => ['-o', option]), '--', '127.0.0.1'];
}

/** `ssh host COMMAND` on pipes, with its input left open. */
export const startSsh = (caller: Caller, command = ''): Running =>
  start('ssh', [...sshArguments(caller), command], caller.env);

/** `ssh host COMMAND < input`. */
export function ssh(caller: Caller, command = '', input = ''): Promise<Result> {
  const { child, done } = startSsh(caller, command);
  child.stdin.end(input);
  return done;
}

/** `ssh -t host COMMAND` in a terminal. */
export function sshInTerminal(caller: Caller, command = '', options: Options = {}): Session {
  const session = launch(['-t', ...sshArguments(caller), command], {
    ...options,
    command: 'ssh',
    env: { ...caller.env, ...options.env },
  });
  onTestFinished(() => session.kill());
  return session;
}

/** The secrets of a caller's finished games. */
export async function secretsOf(caller: Caller): Promise<string[]> {
  const { games } = JSON.parse((await ssh(caller, 'history --json')).stdout);
  return games.map((game: { secret: string }) => game.secret);
}

/** The row and column of the card's top left corner and of its bottom right one. */
export function cornersOf(session: Session): number[] {
  const lines = session.screen().split('\n');
  const [top, bottom] = [
    lines.findIndex((l) => l.includes('╭')),
    lines.findLastIndex((l) => l.includes('╯')),
  ];
  return [top, lines[top]?.indexOf('╭') ?? -1, bottom, lines[bottom]?.lastIndexOf('╯') ?? -1];
}
