import type { Size, Tty } from '../terminal/connection.js';

type Reported = { readonly cols: number; readonly rows: number };

export type ClientWindow = Pick<Tty, 'size' | 'onChange'> & { resize(reported: Reported): void };

/** A resize repaints everything, so all the resizes within this time are reported as one. */
const debounceMs = 50;

/** The size of a client's terminal, as last reported and no larger than `largest`. */
export function createWindow(first: Reported, largest: Size): ClientWindow {
  const listeners = new Set<() => void>();
  let latest = first;
  let isPending = false;

  function notify(): void {
    isPending = false;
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
      if (!isPending) setTimeout(notify, debounceMs);
      isPending = true;
    },
  };
}
