// The hooks through which components reach the terminal layer. Under Ink's own `render` they do nothing special.
import type { DOMElement } from 'ink';
import {
  createContext,
  type RefCallback,
  type RefObject,
  useCallback,
  useContext,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
} from 'react';
import type { MouseHandlers, MouseTarget } from './mouse.js';

/** A column of a box's first row. */
export type CursorMark = { readonly box: DOMElement; readonly column: RefObject<number> };

export type TerminalServices = {
  /** Puts the real cursor at the mark, until the function that it returns is called. */
  markCursor(mark: CursorMark): () => void;
  /** Passes clicks and the wheel to a box, until the function that it returns is called. */
  addMouseTarget(target: MouseTarget): () => void;
  /** Plays a key as if it had been typed. */
  press(key: string): void;
  /** Lets characters through as they were typed, until the function that it returns is called. */
  takeWords(): () => void;
  /** Calls back before the next key or frame, once however often it was asked. */
  defer(notify: () => void): void;
  canAnimate(): boolean;
};

export const TerminalContext = createContext<TerminalServices>({
  markCursor: () => () => {},
  addMouseTarget: () => () => {},
  press: () => {},
  takeWords: () => () => {},
  defer: (notify) => notify(),
  canAnimate: () => true,
});

/** A ref for the box of a field. The real cursor, where an input method composes, rests at this column. */
export function useCursorAt(column: number, isFocused = true): RefCallback<DOMElement> {
  const { markCursor } = useContext(TerminalContext);
  const latest = useRef(column);
  latest.current = column;
  return useCallback(
    (box) => (box && isFocused ? markCursor({ box, column: latest }) : undefined),
    [markCursor, isFocused],
  );
}

/** A ref for a box that takes clicks or the wheel. A box on a covered screen gets neither. */
export function useMouse(handlers: MouseHandlers): RefCallback<DOMElement> {
  const { addMouseTarget } = useContext(TerminalContext);
  const latest = useRef(handlers);
  latest.current = handlers;
  return useCallback(
    (box) => (box ? addMouseTarget({ box, handlers: latest }) : undefined),
    [addMouseTarget],
  );
}

/** Gives a function with which a click presses a key, spelt as in `keys`. */
export const usePress = (): ((key: string) => void) => useContext(TerminalContext).press;

/** While on, capitals and Hangul arrive as typed. Otherwise each is the lower-case Latin key that types it. */
export function useWords(isOn: boolean): void {
  const { takeWords } = useContext(TerminalContext);
  useLayoutEffect(() => (isOn ? takeWords() : undefined), [takeWords, isOn]);
}

/** `useSyncExternalStore`, except that changes between two frames are rendered as one. */
export function usePacedStore<Snapshot>(
  subscribe: (notify: () => void) => () => void,
  getSnapshot: () => Snapshot,
): Snapshot {
  const { defer } = useContext(TerminalContext);
  const paced = useCallback((notify: () => void) => subscribe(() => defer(notify)), [subscribe, defer]);
  return useSyncExternalStore(paced, getSnapshot);
}

/** Gives a function to call at each step of a motion. It says no while the host is busy or the client is behind. */
export const useCanAnimate = (): (() => boolean) => useContext(TerminalContext).canAnimate;
