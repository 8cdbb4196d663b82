import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { Box, type DOMElement, render, useInput } from 'ink';
import { Component, type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import type { Size } from './connection.js';

// Chalk has one level for the whole process. The painter leaves colour out for those who want none.
chalk.level = 1;

/** One render for the key, one for what its effects set, and one to spare. */
const settlingRounds = 3;

/** An Ink app that is wired to no terminal: keys go in one at a time, and frames come out on request. */
export type Stage = {
  show(element: ReactElement, size: Size): void;
  /** Resolves, within the same turn of the event loop, once React has nothing left to do. */
  settle(): Promise<void>;
  /** Throws whatever a key handler throws. The stage must settle before the next key. */
  press(key: string): void;
  frame(): string[];
  close(): void;
};

type Listener = { changed(): void; failed(error: unknown): void };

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

export function createStage(listener: Listener): Stage {
  let key: string | null = null;
  let output = '';
  const read = (): string | null => {
    const taken = key;
    key = null;
    return taken;
  };
  const write = (frame: string): void => {
    output = frame;
  };
  const controls = { isTTY: true, setRawMode: ignore, setEncoding: ignore, ref: ignore, unref: ignore };
  const stdin = Object.assign(new EventEmitter(), controls, { read });
  const stdout = Object.assign(new EventEmitter(), { columns: 1, write });

  // React puts off what a key handler sets, but renders a change in an external store in the next
  // microtask, along with all that was put off. Ink's `rerender` would do too, but redraws every Text.
  let beats = 0;
  let onBeat = ignore;
  const subscribe = (notify: () => void): (() => void) => {
    onBeat = notify;
    return ignore;
  };
  function Pulse(): null {
    useSyncExternalStore(subscribe, () => beats);
    // Ink stops reading whenever no `useInput` is mounted, as between two screens.
    useInput(ignore);
    return null;
  }

  // Ink composes a frame at every commit, and one key can cause several. Compose only when asked.
  let root: DOMElement | undefined;
  let compose = ignore;
  let stale = false;
  let isSettled = false;
  function takeOver(box: DOMElement | null): void {
    if (root || !box?.parentNode) return;
    root = box.parentNode;
    compose = root.onRender ?? ignore;
    root.onRender = () => {
      stale = true;
      isSettled = false;
      listener.changed();
    };
  }

  const ink = render(null, {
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
          <Pulse />
          <Boundary onError={listener.failed}>{element}</Boundary>
        </Box>,
      );
    },
    async settle() {
      // A change that React has already been told of is rendered by now.
      if (isSettled) await Promise.resolve();
      for (let round = 0; round < settlingRounds && !isSettled; round++) {
        beats++;
        onBeat();
        await Promise.resolve();
      }
      isSettled = true;
    },
    press(pressed) {
      key = pressed;
      isSettled = false;
      stdin.emit('readable');
    },
    frame() {
      if (stale) compose();
      stale = false;
      return output.split('\n');
    },
    close() {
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
