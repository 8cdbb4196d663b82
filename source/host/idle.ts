export type IdleTimer = {
  /** The player has done something, so the time starts again. */
  refresh(): void;
  /** The time does not run until the function that this gives is called. */
  hold(): () => void;
  /** Gives up every hold that is left. */
  releaseAll(): void;
  stop(): void;
};

export function startIdleTimer(ms: number, expired: () => void): IdleTimer {
  const holds = new Set<symbol>();
  let timer: NodeJS.Timeout | undefined = setTimeout(() => holds.size > 0 || expired(), ms);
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
