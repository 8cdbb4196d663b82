import type { Size, Tty } from '../terminal/connection.js';

type Reported = { readonly cols: number; readonly rows: number };

export type ClientWindow = Pick<Tty, 'size' | 'onChange'> & { resize(reported: Reported): void };

/** A resize repaints everything, so those within this time are told as one. */
const gatherMs = 50;

/** The size of a client's terminal, as last reported and no larger than `largest`. */
export function createWindow(first: Reported, largest: Size): ClientWindow {
  const listeners = new Set<() => void>();
  let latest = first;
  let isGathering = false;

  function tell(): void {
    isGathering = false;
    for (const listener of listeners) listener();
  }

  return {
    size: () => ({
      columns: Math.min(latest.cols, largest.columns),
      rows: Math.min(latest.rows, largest.rows),
    }),
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    resize(reported) {
      latest = reported;
      if (!isGathering) setTimeout(tell, gatherMs);
      isGathering = true;
    },
  };
}
