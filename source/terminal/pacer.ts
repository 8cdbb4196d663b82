/** Shares one event loop among players. Keys go first, and the frames that no key asked for may wait. */
export type Pacer = {
  /** Whether the process is too busy for motion. */
  isBusy(): boolean;
  /** Adds a player. However often `request` has been called, `draw` is then called once. */
  join(draw: () => void): { request(): void; leave(): void };
};

/** Above these shares of the event loop's time, motion is dropped, and then frames are spaced out. */
const motionLimit = 0.3;
const frameLimit = 0.85;
/** Above `frameLimit`, the frames that no key asked for are at least this far apart. */
const restMs = 300;
/** The most frames to draw in one turn of the event loop. Waiting keys are read between turns. */
const framesPerTurn = 4;
const sampleMs = 250;
/** The load falls this slowly, because dropping motion lowers it, and motion would otherwise come and go. */
const recoveryMs = 10_000;

/** The share of recent time in which the event loop was working. It needs no timer, so idling is free. */
export function measureLoad(): () => number {
  let sample = performance.eventLoopUtilization();
  let load = 0;
  return () => {
    const { idle, active, utilization } = performance.eventLoopUtilization(sample);
    if (idle + active >= sampleMs) {
      sample = performance.eventLoopUtilization();
      load = Math.max(utilization, load * Math.exp(-(idle + active) / recoveryMs));
    }
    return load;
  };
}

export function createPacer(load: () => number): Pacer {
  const waiting = new Set<() => void>();
  let isServing = false;
  const isBusy = (): boolean => load() > motionLimit;

  function serve(): void {
    let served = 0;
    for (const turn of waiting) {
      if (served++ === framesPerTurn) break;
      waiting.delete(turn);
      turn();
    }
    isServing = waiting.size > 0;
    if (isServing) setImmediate(serve);
  }

  function join(draw: () => void): ReturnType<Pacer['join']> {
    let drawnAt = -Infinity;
    let resting: NodeJS.Timeout | undefined;

    function turn(): void {
      drawnAt = performance.now();
      draw();
    }
    function queue(): void {
      resting = undefined;
      waiting.add(turn);
      if (!isServing) setImmediate(serve);
      isServing = true;
    }

    return {
      request() {
        if (resting || waiting.has(turn)) return;
        const rest = load() > frameLimit ? drawnAt + restMs - performance.now() : 0;
        if (rest > 0) resting = setTimeout(queue, rest);
        else queue();
      },
      leave() {
        clearTimeout(resting);
        waiting.delete(turn);
      },
    };
  }

  return { isBusy, join };
}
