// What a client asks of a session. Whatever has no listener here, ssh2 refuses: sftp, X11, the agent.
import type { ServerChannel, Session as SshSession } from 'ssh2';
import { signalCodes, type Tty } from '../terminal/connection.js';
import type { Language } from '../text/language.js';
import type { Limits } from './limits.js';
import { type ClientWindow, createWindow } from './window.js';

export type Request = {
  readonly channel: ServerChannel;
  readonly argv: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** Absent unless the client asked for a terminal. */
  readonly window?: Pick<Tty, 'size' | 'onChange'>;
  /** Calls back with an exit code when the client sends a signal that ends the app (RFC 4254, 6.9). */
  onSignal(listener: (code: number) => void): void;
};

const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const locale = ['LC_ALL', 'LC_MESSAGES', 'LANG'];
const heeded = [...locale, 'LC_CTYPE', 'NO_COLOR', 'INK_SCREEN_READER'];

/** Spaces part words and quotes join them. No shell is involved, so nothing else is special. */
export function splitCommand(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  const argv = words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
  // A shared result holds `strikeball play CODE`, and people paste that whole.
  return argv[0] === 'strikeball' ? argv.slice(1) : argv;
}

/** Gathers the terminal and environment, and calls `start` at the client's one shell or command. */
export function awaitRequest(
  session: SshSession,
  host: { readonly limits: Limits; readonly language: Language },
  start: (request: Request) => void,
): void {
  const env: Record<string, string> = {};
  let window: ClientWindow | undefined;

  function onSignal(listener: (code: number) => void): void {
    session.on('signal', (_, __, { name }) => {
      const signal = endingSignals.find((known) => known === `SIG${name}`);
      if (signal) listener(signalCodes[signal]);
    });
  }

  function begin(channel: ServerChannel | undefined, argv: string[]): void {
    // ssh2 gives no channel for a second command in one session.
    if (!channel) return;
    const fallback = locale.some((name) => env[name]) ? undefined : { LANG: host.language };
    start({ channel, argv, env: { ...env, ...fallback }, window, onSignal });
  }

  // Whatever its types say, ssh2 passes `accept` and `reject` only if the client wants a reply.
  session.on('env', (accept, reject, { key, val }) => {
    if (!heeded.includes(key)) return reject?.();
    env[key] = val;
    accept?.();
  });
  session.on('pty', (accept, _, info) => {
    env.TERM = 'term' in info ? String(info.term) : '';
    window ??= createWindow(info, host.limits.window);
    accept?.();
  });
  session.on('window-change', (_, __, info) => window?.resize(info));
  session.on('shell', (accept) => begin(accept(), []));
  session.on('exec', (accept, _, { command }) => begin(accept(), splitCommand(command)));
}
