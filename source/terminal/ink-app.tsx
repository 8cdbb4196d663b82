import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { Box, type DOMElement, render, useInput } from 'ink';
import { Component, type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import type { Size } from './connection.js';
import { type CursorMark, TerminalContext, type TerminalServices } from './hooks.js';
import { deliver, type MouseTarget } from './mouse.js';
import type { MouseEvent, Point } from './mouse-reports.js';
import type { Frame } from './painter.js';
import { boundsOf, createRenderer } from './renderer.js';

// Chalk has one level for the whole process. The painter leaves colour out for those who want none.
chalk.level = 1;
// Ink listens for `beforeExit` once for each app, and a host runs one app for each player.
process.setMaxListeners(0);

/** The most rounds of effects after one key. A component that never stops setting state must not hang the process. */
const mostRounds = 20;

/** An Ink app that is wired to no terminal: keys go in one at a time, and frames come out on request. */
export type InkApp = {
  show(element: ReactElement, size: Size): void;
  /** Resolves, within the same turn of the event loop, once React has nothing left to do. */
  settle(): Promise<void>;
  /** Plays a key, and throws whatever its handler throws. The app must settle before the next key. */
  press(key: string): void;
  /** Like `press`, for a click or the wheel at a cell of the frame. */
  point(event: MouseEvent): void;
  /** Whether a field for words has the keys. */
  takesWords(): boolean;
  frame(): Frame;
  /** What components have written through `useStdout`. A full screen has no place for it until the app ends. */
  printed(): string;
  close(): void;
};

type Options = {
  /** Is called when something other than a key has changed a settled app. */
  changed(): void;
  /** Is called when a component has called `useApp().exit()`. */
  exited(): void;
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

const ignore = (): void => {};

function positionOf({ box, column }: CursorMark): Point | undefined {
  const bounds = boundsOf(box);
  // A text that is too long for its box slides out to the left.
  return (
    bounds && {
      row: bounds.top,
      column: bounds.left + Math.max(0, Math.min(column.current, bounds.width - 1)),
    }
  );
}

export function createInkApp({ changed, exited, failed, canAnimate }: Options): InkApp {
  let key: string | null = null;
  let printed = '';
  const read = (): string | null => {
    const taken = key;
    key = null;
    return taken;
  };
  const write = (text: string): void => {
    printed += text;
  };
  const controls = { isTTY: true, setRawMode: ignore, setEncoding: ignore, ref: ignore, unref: ignore };
  const stdin = Object.assign(new EventEmitter(), controls, { read });
  // Ink draws a last frame as it unmounts, unless its output has ended.
  const stdout = Object.assign(new EventEmitter(), { columns: 1, rows: 1, write, writableEnded: true });

  let isSettled = false;
  let changes = 0;
  function noteChange(): void {
    changes++;
    if (isSettled) changed();
    isSettled = false;
  }

  function press(pressed: string): void {
    key = pressed;
    isSettled = false;
    stdin.emit('readable');
  }

  const deferred: (() => void)[] = [];
  let cursor: CursorMark | undefined;
  let wordFields = 0;
  const mouseTargets = new Set<MouseTarget>();
  const services: TerminalServices = {
    canAnimate,
    press,
    defer(notify) {
      if (!deferred.includes(notify)) deferred.push(notify);
      noteChange();
    },
    addMouseTarget(target) {
      mouseTargets.add(target);
      return () => void mouseTargets.delete(target);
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

  // React schedules the state that a key handler sets for a later task. A change in an external store is rendered
  // in the next microtask, along with all scheduled updates, so changing this store flushes them.
  let flushes = 0;
  let notifyFlusher = ignore;
  const subscribe = (notify: () => void): (() => void) => {
    notifyFlusher = notify;
    return ignore;
  };
  function flush(): void {
    flushes++;
    notifyFlusher();
  }
  function Flusher(): null {
    useSyncExternalStore(subscribe, () => flushes);
    // Ink stops reading whenever no `useInput` is mounted, as between two screens.
    useInput(ignore);
    return null;
  }

  // Ink calls the root's `onRender` to draw after every commit, and one key can cause several. Here a commit is
  // only noted, and our renderer draws when a frame is asked for.
  const renderer = createRenderer();
  let root: DOMElement | undefined;
  let frame: Frame = { rows: [] };
  let renderedAt = -1;
  function takeOver(box: DOMElement | null): void {
    if (root || !box?.parentNode) return;
    root = box.parentNode;
    root.onRender = root.onImmediateRender = noteChange;
  }

  const ink = render(<Box ref={takeOver} />, {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    // In debug mode Ink starts no timers, and adds no cursor movement to what components write.
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  ink.waitUntilExit().then(exited, failed);
  // Ink's own listener would draw a frame at each resize.
  stdout.removeAllListeners('resize');

  return {
    show(element, size) {
      Object.assign(stdout, size).emit('resize');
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
    press,
    point(event) {
      isSettled = false;
      deliver(event, mouseTargets);
    },
    takesWords: () => wordFields > 0,
    frame() {
      if (root && renderedAt !== changes)
        frame = { rows: renderer(root), cursor: cursor && positionOf(cursor) };
      renderedAt = changes;
      return frame;
    },
    printed: () => printed,
    close() {
      isSettled = false;
      ink.unmount();
      if (!root) return;
      // Ink leaves the root's layout node allocated, in WebAssembly memory, which is not garbage collected.
      root.onComputeLayout = undefined;
      root.yogaNode?.free();
      root.yogaNode = undefined;
    },
  };
}
