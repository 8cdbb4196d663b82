// Updates for hundreds of screens are sent in short batches, so that a key never waits for all of them.

export type SendQueue = {
  /** A function that is queued already keeps its place, and is called once. */
  add(send: () => void): void;
  cancel(send: () => void): void;
};

const batchMs = 2;

export function createSendQueue(onError: (error: unknown) => void): SendQueue {
  const queue = new Set<() => void>();

  function sendBatch(): void {
    const deadline = performance.now() + batchMs;
    for (const send of queue) {
      if (performance.now() > deadline) break;
      queue.delete(send);
      try {
        send();
      } catch (error) {
        onError(error);
      }
    }
    if (queue.size > 0) setImmediate(sendBatch);
  }

  return {
    add(send) {
      if (queue.size === 0) setImmediate(sendBatch);
      queue.add(send);
    },
    cancel: (send) => void queue.delete(send),
  };
}
