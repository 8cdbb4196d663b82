import type { NamedKey } from '../machine/keys.js';
import { keys } from '../terminal/keys.js';
import { mouseEventOf } from '../terminal/mouse-reports.js';

const names = new Map<string, NamedKey | 'Backspace'>([
  [keys.enter, 'Enter'],
  [keys.escape, 'Esc'],
  [keys.tab, 'Tab'],
  [keys.backspace, 'Backspace'],
  [keys.up, 'Up'],
  [keys.down, 'Down'],
  [keys.left, 'Left'],
  [keys.right, 'Right'],
  ['k', 'Up'],
  ['j', 'Down'],
]);

/** Names a key from the terminal as a key table does, before Ink has parsed it. */
export const tableNameOf = (key: string): string => names.get(key) ?? (mouseEventOf(key) ? 'Click' : key);
