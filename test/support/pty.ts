import { fileURLToPath } from 'node:url';
import { spawn } from '@lydell/node-pty';
import xterm, { type Terminal } from '@xterm/headless';

export const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** This only ends a wait for something that never comes. */
const patienceMs = 30_000;

export type Options = {
  columns?: number;
  rows?: number;
  /** Added to an environment that holds only PATH, TERM and LANG. */
  env?: Record<string, string>;
  /** What to run with the arguments, in place of the built program. */
  command?: string;
};

export type Session = {
  readonly pid: number;
  readonly terminal: Terminal;
  /** The exit code, or 128 plus the signal. By then the screen shows all that was written. */
  readonly exit: Promise<number>;
  write(keys: string): void;
  screen(): string;
  /** Resolves with the screen once it shows this. */
  waitFor(wanted: string | RegExp): Promise<string>;
  resize(columns: number, rows: number): void;
  /** All that the program has written so far, escape codes included. */
  output(): string;
  /** The size of that, in bytes. */
  bytes(): number;
  /** Does nothing once the program has ended. */
  kill(signal?: NodeJS.Signals): void;
};

export const createTerminal = (columns: number, rows: number): Terminal =>
  new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, logLevel: 'off' });

export function screenOf({ buffer: { active }, rows }: Terminal): string {
  const lineAt = (row: number): string => active.getLine(active.baseY + row)?.translateToString() ?? '';
  return Array.from({ length: rows }, (_, row) => lineAt(row).trimEnd()).join('\n');
}

export function waitFor(terminal: Terminal, wanted: string | RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    const watch = terminal.onWriteParsed(check);
    const timer = setTimeout(() => {
      watch.dispose();
      reject(new Error(`The screen never showed ${wanted}:\n${screenOf(terminal)}`));
    }, patienceMs);
    function check(): void {
      const screen = screenOf(terminal);
      if (typeof wanted === 'string' ? !screen.includes(wanted) : screen.search(wanted) < 0) return;
      watch.dispose();
      clearTimeout(timer);
      resolve(screen);
    }
    check();
  });
}

/** Runs the built program in a real pseudo-terminal, watched by a terminal emulator. */
export function launch(args: readonly string[], options: Options = {}): Session {
  const { columns = 80, rows = 24, env, command } = options;
  const terminal = createTerminal(columns, rows);
  const child = spawn(command ?? process.execPath, command ? [...args] : [cli, ...args], {
    cols: columns,
    rows,
    env: { PATH: process.env.PATH, TERM: 'xterm-256color', LANG: 'C.UTF-8', ...env },
  });
  let output = '';
  let running = true;
  child.onData((data) => {
    output += data;
    terminal.write(data);
  });
  const exit = new Promise<number>((resolve) => {
    child.onExit(({ exitCode, signal }) => {
      running = false;
      terminal.write('', () => resolve(signal ? 128 + signal : exitCode));
    });
  });

  return {
    pid: child.pid,
    terminal,
    exit,
    write: (keys) => child.write(keys),
    screen: () => screenOf(terminal),
    waitFor: (wanted) => waitFor(terminal, wanted),
    resize(newColumns, newRows) {
      terminal.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
    output: () => output,
    bytes: () => Buffer.byteLength(output),
    kill(signal = 'SIGKILL') {
      if (running) child.kill(signal);
    },
  };
}
