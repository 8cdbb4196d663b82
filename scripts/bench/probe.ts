import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';

export type Stroke = { readonly ms: number; readonly bytes: number };

export type Probe = {
  /** From starting the process until it had drawn. */
  readonly launchMs: number;
  /** How long until the key's first byte of paint, and how many bytes there were in all. */
  press(key: string): Promise<Stroke>;
  /** Types, then waits until the screen has been still for half a second. */
  type(keys: string): Promise<void>;
  bytesDuring(ms: number): Promise<number>;
  residentMegabytes(): number;
  stop(): Promise<void>;
};

/** Longer than stock Ink's 33 ms between frames, so that its throttle is not what is measured. */
const keyGapMs = 50;

/** Runs Node in an 80×24 pseudo-terminal until it writes `drawn`. There is no emulator to add to the times. */
export async function probe(args: string[], drawn: string): Promise<Probe> {
  const events = new EventEmitter();
  const output = () => once(events, 'output', { signal: AbortSignal.timeout(30_000) });
  let written = '';

  const started = performance.now();
  const env = { PATH: process.env.PATH, TERM: 'xterm-256color', LANG: 'en_US.UTF-8' };
  const child = spawn(process.execPath, args, { cols: 80, rows: 24, env });
  const exited = new Promise((resolve) => child.onExit(resolve));
  child.onData((data) => {
    written += data;
    events.emit('output');
  });
  while (!written.includes(drawn)) await output();
  const launchMs = performance.now() - started;

  async function bytesDuring(ms: number): Promise<number> {
    written = '';
    await sleep(ms);
    return Buffer.byteLength(written);
  }

  return {
    launchMs,
    bytesDuring,
    async press(key) {
      written = '';
      const pressed = performance.now();
      child.write(key);
      await output();
      const ms = performance.now() - pressed;
      return { ms, bytes: Buffer.byteLength(written) + (await bytesDuring(keyGapMs)) };
    },
    async type(keys) {
      child.write(keys);
      while ((await bytesDuring(500)) > 0);
    },
    residentMegabytes: () => Number(String(execFileSync('ps', ['-o', 'rss=', '-p', `${child.pid}`]))) / 1024,
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
