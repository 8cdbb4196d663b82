// A host's heap is large and its players are waiting, which V8's defaults for collecting garbage do not expect.
import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { PerformanceObserver } from 'node:perf_hooks';
import { setFlagsFromString } from 'node:v8';

const helperNiceness = 10;
/** V8 would let the heap reach four times what is in use. */
const mostGrowthPercent = 75;
/** The share of its time that the players' thread works in a rush, such as a whole class pressing Enter. */
const rushLoad = 0.85;
/** How much of the heap's room to grow is used up before a major collection starts. */
const startAtPercent = { lull: 55, rush: 95 };

/** Only on Linux has each thread a priority of its own. Threads that start later keep the main thread's. */
function putHelperThreadsLast(): void {
  const priority = Math.min(getPriority() + helperNiceness, constants.priority.PRIORITY_LOW);
  try {
    for (const thread of readdirSync('/proc/self/task').map(Number)) {
      if (thread !== process.pid) setPriority(thread, priority);
    }
  } catch {
    // A sandbox may forbid it. A full host is then slower, and no less right.
  }
}

/**
 * A rush fills the heap fastest, so a major collection would mostly start in one, when there is no time for it.
 * This looks at the load after each minor collection, and so needs no timer.
 */
function collectInLulls(): void {
  let sample = performance.eventLoopUtilization();
  new PerformanceObserver(() => {
    const { utilization } = performance.eventLoopUtilization(sample);
    sample = performance.eventLoopUtilization();
    const percent = startAtPercent[utilization > rushLoad ? 'rush' : 'lull'];
    setFlagsFromString(`--incremental-marking-hard-trigger=${percent}`);
  }).observe({ type: 'gc' });
}

export function tuneCollector(): void {
  setFlagsFromString(`--heap-growing-percent=${mostGrowthPercent}`);
  collectInLulls();
  // V8 would mark the heap between keys on the players' thread, and crowd that thread out with four others.
  setFlagsFromString('--no-incremental-marking-task');
  if (process.platform === 'linux') putHelperThreadsLast();
}
