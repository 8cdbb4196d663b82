import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { cli, launch, type Options, type Session } from './pty.js';

export type Ran = { code: number | null; out: string; errors: string };

/** The built program on pipes, with its data in `folder`. */
export function spawnPiped(folder: string, args: string | string[], env: Record<string, string> = {}) {
  const argv = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const child = spawn(process.execPath, [cli, ...argv], { env: { STRIKEBALL_HOME: folder, ...env } });
  // It may end without reading all that it is given.
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill('SIGKILL'));
  const exit = new Promise<number | null>((resolve) => child.on('close', resolve));
  return { child, exit };
}

export async function runPiped(
  folder: string,
  args: string | string[],
  input: string | Buffer = '',
  env?: Record<string, string>,
): Promise<Ran> {
  const { child, exit } = spawnPiped(folder, args, env);
  child.stdin.end(input);
  const [out, errors, code] = await Promise.all([text(child.stdout), text(child.stderr), exit]);
  return { code, out, errors };
}

/** The built program in a pseudo-terminal, with its data in `folder`. It is ended with the test. */
export function runOnScreen(folder: string, args = '', options: Options = {}): Session {
  const env = { STRIKEBALL_HOME: folder, ...options.env };
  const session = launch(args.split(' ').filter(Boolean), { ...options, env });
  onTestFinished(async () => {
    session.kill();
    await session.exit;
  });
  return session;
}

export const storedGames = async (folder: string) =>
  JSON.parse((await runPiped(folder, 'history --json')).out).games;
