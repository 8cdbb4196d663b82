import type { Worker } from 'node:worker_threads';
import type { JobName, JobOutput, RunJob } from './jobs.js';

export type ToWorker = { id: number } & (
  | { type: 'start'; name: JobName; input: unknown }
  | { type: 'abort' }
);
export type FromWorker = { id: number } & (
  | { type: 'progress'; share: number }
  | { type: 'done'; output: unknown }
  | { type: 'error'; error: unknown }
);

/** An idle worker is ended to free its memory, but not so soon that jobs in a row each have to start one. */
const idleMs = 1000;

/** `node:worker_threads` is loaded only here, to keep it out of the launch. */
const startWorker = (): Worker =>
  new (process.getBuiltinModule('node:worker_threads').Worker)(new URL('./worker.js', import.meta.url));

/** Runs jobs in one worker thread, which all players share: their jobs take one core, and leave them the rest. */
export function createWorkerClient(start = startWorker): RunJob {
  const listeners = new Map<number, (message: FromWorker) => void>();
  let worker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let lastId = 0;

  function spawn(): Worker {
    const started = start();
    const failAll = (error: unknown): void => {
      if (worker !== started) return;
      worker = undefined;
      for (const [id, listener] of [...listeners]) listener({ type: 'error', id, error });
    };
    started.on('message', (message: FromWorker) => listeners.get(message.id)?.(message));
    started.on('error', failAll);
    started.on('exit', (code) => failAll(new Error(`The worker stopped with code ${code}`)));
    return started;
  }

  const send = (message: ToWorker): void => worker?.postMessage(message);

  function removeJob(id: number): void {
    listeners.delete(id);
    if (listeners.size > 0) return;
    worker?.unref();
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => {
      void worker?.terminate();
      worker = undefined;
    }, idleMs).unref();
  }

  return (name, input, { signal, onProgress } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++lastId;
      clearTimeout(idleTimer);
      worker ??= spawn();
      worker.ref();

      function abort(): void {
        send({ type: 'abort', id });
        removeJob(id);
        reject(signal?.reason);
      }
      signal?.addEventListener('abort', abort);
      listeners.set(id, (message) => {
        if (message.type === 'progress') return onProgress?.(message.share);
        signal?.removeEventListener('abort', abort);
        removeJob(id);
        if (message.type === 'done') resolve(message.output as JobOutput<typeof name>);
        else reject(message.error);
      });
      send({ type: 'start', id, name, input });
    });
}
