import { once } from 'node:events';
import type { Analyst } from './world.js';

const inWorker: Analyst = async (job, report, stop) => {
  const { Worker } = await import('node:worker_threads');
  if (stop.aborted) return;
  const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: job });
  worker.on('message', (event) => stop.aborted || report(event));
  stop.addEventListener('abort', () => void worker.terminate());
  await once(worker, 'exit');
};

/** Analyses off the main thread, one game at a time: a host's players queue for one core, and play on the rest. */
export function createAnalyst(): Analyst {
  let queue = Promise.resolve();
  return (job, report, stop) => {
    const turn = queue.then(() => inWorker(job, report, stop));
    // A failure belongs to the player who asked, and must not hold up the next.
    queue = turn.catch(() => {});
    return turn;
  };
}
