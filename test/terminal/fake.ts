import { EventEmitter } from 'node:events';
import { PassThrough, Writable } from 'node:stream';
import fc from 'fast-check';
import { onTestFinished, vi } from 'vitest';
import type { Size } from '../../source/terminal/connection.js';
import { type FullscreenApp, openFullscreen } from '../../source/terminal/fullscreen.js';
import type { Pacer } from '../../source/terminal/pacer.js';
import { createTerminal, screenOf } from '../support/pty.js';
import { sampleApp } from './sample.js';

export const cuts = fc.array(fc.nat(), { maxLength: 8 });

export function cutAt(bytes: Buffer, places: readonly number[]): Buffer[] {
  const starts = [0, ...places.map((place) => place % (bytes.length + 1))].sort((a, b) => a - b);
  return starts.map((start, index) => bytes.subarray(start, starts[index + 1]));
}

/** No slice of time then runs out on a slow machine, so each key is played in the turn in which it comes. */
export function stopClock(...more: ('setTimeout' | 'clearTimeout' | 'performance')[]): void {
  vi.useFakeTimers({ toFake: ['Date', ...more] });
  onTestFinished(() => void vi.useRealTimers());
}

type Options = { size?: Size; env?: Record<string, string>; app?: Partial<FullscreenApp>; pacer?: Pacer };

/** The sample app in this process, on a connection that records all that is done to it. */
export function openSample({ size = { columns: 80, rows: 24 }, env = {}, app, pacer }: Options = {}) {
  const terminal = createTerminal(size.columns || 80, size.rows || 24);
  const input = new PassThrough();
  const window = new EventEmitter();
  const ending = new AbortController();
  const writes: string[] = [];
  const bytes: Buffer[] = [];
  const log: string[] = [];
  const state = { size, raw: false };
  const output = new Writable({
    write(chunk, _, done) {
      bytes.push(chunk);
      writes.push(String(chunk));
      terminal.write(chunk);
      done();
    },
  });
  const tty = {
    size: () => state.size,
    setRaw(raw: boolean) {
      state.raw = raw;
    },
    onChange(listener: () => void) {
      window.on('change', listener);
      return () => window.off('change', listener);
    },
    suspend: () => log.push(`suspended, raw ${state.raw}`),
  };
  const connection = { input, output, errors: output, tty, env, signal: ending.signal, pacer };
  const fullscreen = openFullscreen(connection, { ...sampleApp((entry) => log.push(entry)), ...app });

  function resize(columns: number, rows: number): void {
    state.size = { columns, rows };
    terminal.resize(columns, rows);
    window.emit('change');
  }

  const screen = (): string => screenOf(terminal);
  return {
    ...fullscreen,
    input,
    output,
    bytes,
    window,
    ending,
    writes,
    log,
    state,
    terminal,
    resize,
    screen,
  };
}
