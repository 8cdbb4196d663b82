import { type Connection, signalCodes, type Tty } from './connection.js';

function localTty(): Tty {
  const { stdin, stdout } = process;
  return {
    size: () => ({ columns: stdout.columns, rows: stdout.rows }),
    onChange(listener) {
      function resumed(): void {
        // The shell has had the terminal meanwhile, and Node skips setting a mode it believes is set.
        if (stdin.isRaw) stdin.setRawMode(false).setRawMode(true);
        // A stopped job is not told of a resize. This makes Node ask for the size again.
        process.kill(process.pid, 'SIGWINCH');
        listener();
      }
      stdout.on('resize', listener);
      process.on('SIGCONT', resumed);
      return () => {
        stdout.off('resize', listener);
        process.off('SIGCONT', resumed);
      };
    },
    setRaw: (raw) => void stdin.setRawMode(raw),
    // The whole process group, as the terminal itself would: under `npm start` the shell waits for npm.
    suspend: process.platform === 'win32' ? undefined : () => void process.kill(0, 'SIGTSTP'),
  };
}

/** This process's own streams and signals. */
export function localConnection(): Connection {
  const { stdin, stdout, stderr, env } = process;
  const ending = new AbortController();
  for (const [name, code] of Object.entries(signalCodes)) process.on(name, () => ending.abort(code));

  function lost(error: NodeJS.ErrnoException): void {
    // A reader that has seen enough, such as `head`, is no failure. A vanished terminal is a hang-up.
    if (error.code === 'EPIPE') ending.abort(0);
    else if (error.code === 'EIO') ending.abort(signalCodes.SIGHUP);
    else throw error;
  }
  for (const stream of [stdin, stdout, stderr]) stream.on('error', lost);

  const tty = stdin.isTTY && stdout.isTTY ? localTty() : undefined;
  return { input: stdin, output: stdout, errors: stderr, tty, env, signal: ending.signal };
}
