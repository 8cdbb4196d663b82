export type IdleTimer = {
  /** Restarts the timer, because the player has done something. */
  refresh(): void;
  /** Keeps the timer from expiring until the returned function, or `releaseAll`, is called. */
  hold(): () => void;
  releaseAll(): void;
  stop(): void;
};

export function startIdleTimer(ms: number, onIdle: () => void): IdleTimer {
  const holds = new Set<() => void>();
  const timer = setTimeout(() => holds.size > 0 || onIdle(), ms);

  return {
    refresh: () => timer.refresh(),
    hold() {
      const release = () => holds.delete(release) && timer.refresh();
      holds.add(release);
      return release;
    },
    releaseAll() {
      for (const release of holds) release();
    },
    stop: () => clearTimeout(timer),
  };
}
