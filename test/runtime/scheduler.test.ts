import { expect, test } from 'vitest';
import { createScheduler } from '../../source/runtime/scheduler.js';

/** Tasks whose steps each take 10 ms of a clock that only they move. */
function setUp() {
  let time = 0;
  let lastId = 0;
  const scheduler = createScheduler(() => time);
  /** Resolves with the time at which the task was done. */
  const run = (count: number, onProgress = () => {}): Promise<unknown> =>
    new Promise((onDone, onError) => {
      function* steps(): Generator<number, number> {
        if (count < 0) throw new Error('broken');
        for (let step = 0; step < count; step++) {
          time += 10;
          yield step / count;
        }
        return time;
      }
      scheduler.add(++lastId, { steps: steps(), onProgress, onDone, onError });
    });
  return { scheduler, run, now: () => time };
}

test('finishes a short task without waiting for long ones that came first', async () => {
  const { run } = setUp();
  const [, , short] = await Promise.all([run(500), run(500), run(3)]);
  expect(short).toBeLessThanOrEqual(120);
});

test('gives a long task its share while short ones keep coming', async () => {
  const { run, now } = setUp();
  let isDone = false;
  const long = run(50).finally(() => {
    isDone = true;
  });
  while (!isDone && now() < 5000) await run(2);
  expect(await long).toBeLessThanOrEqual(1600);
});

test('drops a removed task, and keeps an error to its own task', async () => {
  const { scheduler, run } = setUp();
  void run(500, () => scheduler.remove(1));
  await expect(run(-1)).rejects.toThrow('broken');
  expect(await run(5)).toBe(60);
});
