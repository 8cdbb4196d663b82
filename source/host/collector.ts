// A host's heap is large and its players are waiting, which V8's defaults for collecting garbage do not expect.
import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

const helperNiceness = 10;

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

export function tuneCollector(): void {
  // V8 would let the heap reach four times what is in use.
  setFlagsFromString('--heap-growing-percent=40');
  // It would mark the heap between keys on the players' thread, and crowd that thread out with four others.
  setFlagsFromString('--no-incremental-marking-task');
  if (process.platform === 'linux') putHelperThreadsLast();
}
