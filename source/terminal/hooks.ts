// What components may ask of the terminal layer. Under Ink's own `render` each has a plain default.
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

/** A column of a box's first row. */
export type CursorMark = { readonly box: DOMElement; readonly column: RefObject<number> };

export type TerminalServices = {
  /** Gives the way to take the mark back. */
  markCursor(mark: CursorMark): () => void;
  /** Has characters arrive as they were typed, until the function that it gives is called. */
  takeWords(): () => void;
  /** Calls back before the next key or frame, once however often it was asked. */
  defer(notify: () => void): void;
  canAnimate(): boolean;
};

export const TerminalContext = createContext<TerminalServices>({
  markCursor: () => () => {},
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

/** Ask at each step of a motion. It is refused while the host is busy or the client is behind. */
export const useCanAnimate = (): (() => boolean) => useContext(TerminalContext).canAnimate;
