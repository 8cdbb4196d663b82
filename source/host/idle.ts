export type IdleTimer = {
  /** Restarts the timer, because the player has done something. */
  refresh(): void;
  /** Pauses the timer until the returned function is called. */
  hold(): () => void;
  /** Releases every hold that is left. */
  releaseAll(): void;
  stop(): void;
};

export function startIdleTimer(ms: number, onIdle: () => void): IdleTimer {
  const holds = new Set<symbol>();
  let timer: NodeJS.Timeout | undefined = setTimeout(() => holds.size > 0 || onIdle(), ms);
  const refresh = (): void => void timer?.refresh();

  return {
    refresh,
    hold() {
      const hold = Symbol();
      holds.add(hold);
      return () => {
        if (holds.delete(hold)) refresh();
      };
    },
    releaseAll() {
      if (holds.size > 0) refresh();
      holds.clear();
    },
    stop() {
      clearTimeout(timer);
      timer = undefined;
    },
  };
}
