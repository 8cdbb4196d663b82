import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, test, vi } from 'vitest';
import { createWorkerClient } from '../../source/runtime/worker-client.js';

const game = {
  rules: { size: 3 },
  secret: '286',
  moves: '123 456 286',
  chances: true,
} as const;

function setUp() {
  const workers: Worker[] = [];
  const runJob = createWorkerClient(() => {
    const worker = new Worker(new URL('../../dist/worker.js', import.meta.url));
    workers.push(worker);
    return worker;
  });
  return { workers, runJob };
}

test('runs jobs in one worker, keeps their failures apart, and ends it once it is idle', async () => {
  const { workers, runJob } = setUp();
  const stop = new AbortController();
  const aborted = runJob('analysis', game, { signal: stop.signal });
  const broken = runJob('retry', { ...game, index: 9, guess: '123' });
  const sound = runJob('analysis', game);
  stop.abort();
  await expect(aborted).rejects.toThrow('aborted');
  await expect(broken).rejects.toThrow(TypeError);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  expect((await sound).steps).toHaveLength(3);
  expect(workers).toHaveLength(1);
  vi.runAllTimers().useRealTimers();
  await Promise.all(workers.map((worker) => once(worker, 'exit')));
});

test('fails the jobs of a worker that dies, and starts another for the next', async () => {
  const { workers, runJob } = setUp();
  const lost = runJob('analysis', game);
  void workers[0]?.terminate();
  await expect(lost).rejects.toThrow('The worker stopped');
  expect((await runJob('analysis', game)).steps).toHaveLength(3);
  await workers[1]?.terminate();
});
