import type { Size, Tty } from '../terminal/connection.js';

export type ClientWindow = Pick<Tty, 'size' | 'onChange'> & { resize(size: Size): void };

/** A resize repaints everything, so all the resizes within this time are reported as one. */
const debounceMs = 50;

/** Keeps the size of a client's terminal, as last reported and no larger than `largest`. */
export function createWindow(first: Size, largest: Size): ClientWindow {
  const listeners = new Set<() => void>();
  let { columns, rows } = first;
  let isPending = false;

  function notify(): void {
    isPending = false;
    for (const listener of listeners) listener();
  }

  return {
    size: () => ({ columns: Math.min(columns, largest.columns), rows: Math.min(rows, largest.rows) }),
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    resize(size) {
      ({ columns, rows } = size);
      if (!isPending) setTimeout(notify, debounceMs);
      isPending = true;
    },
  };
}
