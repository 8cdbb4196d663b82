// News for hundreds of screens goes out a little at a time, so that a key never waits for all of them.

export type Deliveries = {
  /** Adding one that is waiting already changes nothing. */
  add(deliver: () => void, priority: 'first' | 'in-turn'): void;
  cancel(deliver: () => void): void;
};

const sliceMs = 2;

export function createDeliveries(report: (error: unknown) => void): Deliveries {
  const waiting = { first: new Set<() => void>(), 'in-turn': new Set<() => void>() };
  let isScheduled = false;

  function schedule(): void {
    if (!isScheduled) setImmediate(deliverSome);
    isScheduled = true;
  }

  function deliverSome(): void {
    isScheduled = false;
    const until = performance.now() + sliceMs;
    for (const queue of Object.values(waiting)) {
      for (const deliver of queue) {
        if (performance.now() > until) {
          schedule();
          return;
        }
        queue.delete(deliver);
        try {
          deliver();
        } catch (error) {
          report(error);
        }
      }
    }
  }

  return {
    add(deliver, priority) {
      waiting[priority].add(deliver);
      schedule();
    },
    cancel(deliver) {
      for (const queue of Object.values(waiting)) queue.delete(deliver);
    },
  };
}
