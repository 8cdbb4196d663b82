import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { Box, type DOMElement, render, useInput } from 'ink';
import { Component, type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import type { Size } from './connection.js';
import { type CursorMark, TerminalContext, type TerminalServices } from './hooks.js';
import type { CursorPosition, Frame } from './painter.js';

// Chalk has one level for the whole process. The painter leaves colour out for those who want none.
chalk.level = 1;

/** Components that never stop setting state must not hold up the process. */
const mostRounds = 20;

/** An Ink app that is wired to no terminal: keys go in one at a time, and frames come out on request. */
export type InkApp = {
  show(element: ReactElement, size: Size): void;
  /** Resolves, within the same turn of the event loop, once React has nothing left to do. */
  settle(): Promise<void>;
  /** Throws whatever a key handler throws. The app must settle before the next key. */
  press(key: string): void;
  /** Whether a field for words has the keys. */
  takesWords(): boolean;
  /** Must be painted at once: the rows that it replaces are soon used again. */
  frame(): Frame;
  close(): void;
};

type Options = {
  /** The app had settled, and something other than a key has changed it. */
  changed(): void;
  failed(error: unknown): void;
  canAnimate(): boolean;
};

class Boundary extends Component<{ children: ReactNode; onError(error: unknown): void }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

/** The shipped Ink has `drawRows`, which gives a frame as cells. It also puts no update off. */
type Root = DOMElement & { drawRows?(): Frame['lines'] };

const ignore = (): void => {};

function positionOf({ box, column: { current: column } }: CursorMark): CursorPosition {
  // A text that is too long for its box slides out to the left.
  const width = box.yogaNode?.getComputedWidth() ?? 1;
  const position = { row: 0, column: Math.max(0, Math.min(column, width - 1)) };
  for (let node: DOMElement | undefined = box; node; node = node.parentNode) {
    position.row += node.yogaNode?.getComputedTop() ?? 0;
    position.column += node.yogaNode?.getComputedLeft() ?? 0;
  }
  return position;
}

export function createInkApp({ changed, failed, canAnimate }: Options): InkApp {
  let key: string | null = null;
  let output = '';
  const read = (): string | null => {
    const taken = key;
    key = null;
    return taken;
  };
  const write = (text: string): void => {
    output = text;
  };
  const controls = { isTTY: true, setRawMode: ignore, setEncoding: ignore, ref: ignore, unref: ignore };
  const stdin = Object.assign(new EventEmitter(), controls, { read });
  const stdout = Object.assign(new EventEmitter(), { columns: 1, write });

  let isSettled = false;
  let changes = 0;
  function noteChange(): void {
    changes++;
    if (isSettled) changed();
    isSettled = false;
  }

  const deferred: (() => void)[] = [];
  let cursor: CursorMark | undefined;
  let wordFields = 0;
  const services: TerminalServices = {
    canAnimate,
    defer(notify) {
      if (!deferred.includes(notify)) deferred.push(notify);
      noteChange();
    },
    takeWords() {
      wordFields++;
      return () => void wordFields--;
    },
    markCursor(mark) {
      cursor = mark;
      return () => {
        if (cursor === mark) cursor = undefined;
      };
    },
  };

  // React puts off what a key handler sets, but renders a change in an external store in the next
  // microtask, along with all that was put off. Ink's `rerender` would do too, but redraws every Text.
  let flushes = 0;
  let notifyFlusher = ignore;
  const subscribe = (notify: () => void): (() => void) => {
    notifyFlusher = notify;
    return ignore;
  };
  function flush(): void {
    if (root?.drawRows) return;
    flushes++;
    notifyFlusher();
  }
  function Flusher(): null {
    useSyncExternalStore(subscribe, () => flushes);
    // Ink stops reading whenever no `useInput` is mounted, as between two screens.
    useInput(ignore);
    return null;
  }

  // Ink composes a frame at every commit, and one key can cause several. Compose only when asked.
  let root: Root | undefined;
  let compose = (): Frame['lines'] => [];
  let frame: Frame = { lines: [] };
  let composedAt = -1;
  function takeOver(box: DOMElement | null): void {
    if (root || !box?.parentNode) return;
    root = box.parentNode;
    const { onRender, drawRows } = root;
    compose =
      drawRows ??
      (() => {
        onRender?.();
        return output.split('\n');
      });
    root.onRender = noteChange;
  }

  const ink = render(<Box ref={takeOver} />, {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    // In debug mode Ink writes each frame whole, at once and with no cursor movement, even under CI.
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });

  return {
    show(element, size) {
      stdout.columns = size.columns;
      isSettled = false;
      ink.rerender(
        <Box ref={takeOver} flexDirection="column">
          <Flusher />
          <TerminalContext value={services}>
            <Boundary onError={failed}>{element}</Boundary>
          </TerminalContext>
        </Box>,
      );
    },
    async settle() {
      // A change that React has already been told of is rendered by now.
      if (isSettled) await Promise.resolve();
      // Effects may measure a box or set state, so it takes a round in which nothing changes.
      for (let round = 0; round < mostRounds && !isSettled; round++) {
        const before = changes;
        for (const notify of deferred.splice(0)) notify();
        flush();
        await Promise.resolve();
        isSettled = changes === before;
      }
      isSettled = true;
    },
    press(pressed) {
      key = pressed;
      isSettled = false;
      stdin.emit('readable');
    },
    takesWords: () => wordFields > 0,
    frame() {
      if (composedAt !== changes) frame = { lines: compose(), cursor: cursor && positionOf(cursor) };
      composedAt = changes;
      return frame;
    },
    close() {
      isSettled = false;
      // Ink draws once more as it unmounts, unless its output has ended.
      Object.assign(stdout, { writableEnded: true });
      ink.unmount();
      if (!root) return;
      // Ink leaves the root's layout node allocated, in memory that no collector sees.
      root.onComputeLayout = undefined;
      root.yogaNode?.free();
      root.yogaNode = undefined;
    },
  };
}
