type Task = {
  readonly steps: Generator<number, unknown>;
  onProgress(share: number): void;
  onDone(output: unknown): void;
  onError(error: unknown): void;
};

type Scheduler = { add(id: number, task: Task): void; remove(id: number): void };

/** How long a task runs before the next gets its turn, unless one of its steps is longer. */
const sliceMs = 10;

/** Shares one thread fairly: the task that has had the least time goes next, so none can starve another. */
export function createScheduler(now: () => number = () => performance.now()): Scheduler {
  const tasks = new Map<number, Task & { used: number }>();
  /** The time that a task would have had by now if it had always been there. A new task starts from this. */
  let fairShare = 0;
  let isRunning = false;

  function runSlice(): void {
    const [first] = [...tasks].sort(([, one], [, other]) => one.used - other.used);
    isRunning = first !== undefined;
    if (!first) return;
    setImmediate(runSlice);
    const [id, task] = first;
    const [start, sharing] = [now(), tasks.size];
    try {
      let step = task.steps.next();
      while (!step.done && now() - start < sliceMs) step = task.steps.next();
      if (step.done) {
        tasks.delete(id);
        task.onDone(step.value);
      } else task.onProgress(step.value);
    } catch (error) {
      tasks.delete(id);
      task.onError(error);
    }
    const spent = now() - start;
    task.used += spent;
    fairShare += spent / sharing;
  }

  return {
    add(id, task) {
      tasks.set(id, { ...task, used: fairShare });
      if (!isRunning) setImmediate(runSlice);
      isRunning = true;
    },
    remove: (id) => void tasks.delete(id),
  };
}
