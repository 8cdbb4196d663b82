import { Text } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactElement, useRef, useState } from 'react';
import { useSession } from '../context.js';
import { theme } from '../theme.js';
import { isCharacter, useKey } from './use-keys.js';
import { useRemembered } from './use-remembered.js';

/** The text on each side of the cursor. */
type Draft = { readonly before: string; readonly after: string };

const empty: Draft = { before: '', after: '' };
/** Enough for `1, 2, 3, 4, 5`. A longer draft slides out to the left. */
const shownLength = 13;

const edits: Readonly<Record<string, (draft: Draft) => Draft>> = {
  left: ({ before, after }) => ({ before: before.slice(0, -1), after: before.slice(-1) + after }),
  right: ({ before, after }) => ({ before: before + after.slice(0, 1), after: after.slice(1) }),
  delete: ({ before, after }) => ({ before, after: after.slice(1) }),
  home: ({ before, after }) => ({ before: '', after: before + after }),
  end: ({ before, after }) => ({ before: before + after, after: '' }),
  'ctrl+u': ({ after }) => ({ before: '', after }),
  'ctrl+w': ({ before, after }) => ({ before: before.trimEnd().replace(/(^| )[^ ]*$/, '$1'), after }),
  enter: () => empty,
  escape: () => empty,
};

type Options = {
  /** Names the draft, which outlasts a look at the help or the notes. */
  readonly id: string;
  /** Letters that are a whole answer, unless a word is being typed. */
  readonly hotkeys?: string;
  /** What ↑ and ↓ make of the text. */
  step?(text: string, by: number): string;
};

/**
 * A typed answer. ink-text-input takes Ctrl+U and hotkeys for letters and loses its place at the left
 * edge. So it is given only the text before the cursor, afresh at each key, and this hook claims every
 * key that is not plain typing.
 */
export function useField({ id, hotkeys = '', step }: Options): { text: string; field: ReactElement } {
  const { view, send, answer } = useSession();
  const [draft, change] = useRemembered(`draft ${id}`, empty);
  const [keyCount, setKeyCount] = useState(0);
  const claimedAt = useRef(-1);
  const { before, after } = draft;
  const text = before + after;

  useKey((key) => {
    setKeyCount(keyCount + 1);
    const isTyping = isCharacter(key) || key === 'backspace';
    if (isTyping && view.notice) send({ type: 'typing' });
    const isHotkey = isCharacter(key) && hotkeys.includes(key) && !/[a-z]/.test(text);
    if (isHotkey) answer(key);
    else if (isTyping) return;
    claimedAt.current = keyCount;
    if (step && (key === 'up' || key === 'down'))
      change({ ...empty, before: step(text, key === 'up' ? 1 : -1) });
    else change(edits[key]?.(draft) ?? draft);
  });

  /** Either handler may hear of a key first. A claim overwrites this, or forestalls it. */
  function type(typed: string): void {
    if (claimedAt.current !== keyCount) change({ before: before.slice(0, -shownLength) + typed, after });
  }

  const shown = before.slice(-shownLength);
  const field = (
    <Text>
      <TextInput
        key={keyCount}
        value={shown}
        showCursor={after === ''}
        onChange={type}
        onSubmit={() => answer(text)}
      />
      {theme.selected(after.slice(0, 1)) + after.slice(1, 1 + shownLength - shown.length)}
    </Text>
  );
  return { text, field };
}
