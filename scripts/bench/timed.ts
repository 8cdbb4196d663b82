import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import { columns, rows } from './options.js';

export type Stroke = { readonly ms: number; readonly bytes: number };

export type TimedProgram = {
  /** From starting the process until it had drawn. */
  readonly launchMs: number;
  /** How long until the key's first byte of paint, and how many bytes came by `gapMs` later. */
  press(key: string, gapMs?: number): Promise<Stroke>;
  /** Types, then waits until the screen has been still for half a second. */
  type(keys: string): Promise<void>;
  bytesDuring(ms: number): Promise<number>;
  residentMegabytes(): number;
  /** Of all its threads so far. Linux only. */
  cpuMs(): number;
  stop(): Promise<void>;
};

/** Longer than stock Ink's 33 ms between frames, so that its throttle is not what is measured. */
const keyGapMs = 50;

/** Runs Node in a pseudo-terminal until it writes `drawn`. There is no emulator to add to the times. */
export async function startTimed(args: string[], drawn: string, moreEnv = {}): Promise<TimedProgram> {
  const events = new EventEmitter();
  const output = () => once(events, 'output', { signal: AbortSignal.timeout(30_000) });
  let written = '';

  const started = performance.now();
  const env = { PATH: process.env.PATH, TERM: 'xterm-256color', LANG: 'en_US.UTF-8', ...moreEnv };
  const child = spawn(process.execPath, args, { cols: columns, rows, env });
  const exited = new Promise((resolve) => child.onExit(resolve));
  child.onData((data) => {
    written += data;
    events.emit('output');
  });
  while (!written.includes(drawn)) await output();
  const launchMs = performance.now() - started;

  async function bytesDuring(ms: number): Promise<number> {
    written = '';
    if (ms > 0) await sleep(ms);
    return Buffer.byteLength(written);
  }

  const threads = `/proc/${child.pid}/task`;
  const cpuMsOf = (thread: string): number =>
    Number.parseInt(readFileSync(`${threads}/${thread}/schedstat`, 'utf8'), 10) / 1e6;

  return {
    launchMs,
    bytesDuring,
    async press(key, gapMs = keyGapMs) {
      written = '';
      const pressed = performance.now();
      child.write(key);
      await output();
      const ms = performance.now() - pressed;
      return { ms, bytes: Buffer.byteLength(written) + (await bytesDuring(gapMs)) };
    },
    async type(keys) {
      child.write(keys);
      while ((await bytesDuring(500)) > 0);
    },
    residentMegabytes: () => Number(String(execFileSync('ps', ['-o', 'rss=', '-p', `${child.pid}`]))) / 1024,
    cpuMs: () => readdirSync(threads).reduce((sum, thread) => sum + cpuMsOf(thread), 0),
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

const scratch = mkdtempSync(join(tmpdir(), 'strikeball-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** A folder that goes when this process does. */
export const scratchFolder = (): string => mkdtempSync(join(scratch, 'data-'));

/** A word of the footer, which is the last line of a frame. */
export const lastWord = 'help';

/** Gives the way to start one build of the game, always on the same data. */
export function starterOf(cli: string): (...args: string[]) => Promise<TimedProgram> {
  const folder = scratchFolder();
  return (...args) => startTimed([cli, ...args, '--data-dir', folder], lastWord);
}

/** Does `measure` to each in turn, `rounds` times, so that any other load falls on all. */
export async function inTurns<Subject, Figure>(
  subjects: readonly Subject[],
  rounds: number,
  measure: (subject: Subject, round: number) => Promise<Figure>,
): Promise<Figure[][]> {
  const figures = subjects.map((): Figure[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) figures[index]?.push(await measure(subject, round));
  }
  return figures;
}
