// What Ink does with a text: clean, measure and wrap it. Ink's own caches keep every text for the life of
// the process. These forget, and all players share them.
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { type Cell, toCells } from '../../source/terminal/cells.js';
import { createMemo } from '../../source/terminal/memo.js';

const beyondStyles = /\x1b(?!\[[\d;]*m)|[\x80-\x9f]/;

/** Unlike `import`, the bundler's `require` runs a module only when it is reached. */
export const sanitize = (text: string): string =>
  beyondStyles.test(text) ? require('../../node_modules/ink/build/sanitize-ansi.js').default(text) : text;

export type Measured = { readonly text: string; readonly width: number; readonly height: number };

export function measure(text: string): Measured {
  if (!text.includes('\n')) return { text, width: stringWidth(text), height: text ? 1 : 0 };
  const lines = text.split('\n');
  return { text, width: Math.max(...lines.map((line) => stringWidth(line))), height: lines.length };
}

const wrapped = createMemo<Measured>(1000);
const positions: Record<string, string> = { 'truncate-start': 'start', 'truncate-middle': 'middle' };

export function wrap(text: string, width: number, how = 'wrap'): Measured {
  return wrapped(`${how} ${width} ${text}`, () => {
    if (how === 'wrap') return measure(wrapAnsi(text, width, { trim: false, hard: true }));
    if (!how.startsWith('truncate')) return measure(text);
    return measure(require('cli-truncate').default(text, width, { position: positions[how] ?? 'end' }));
  });
}

export type Block = readonly (readonly Cell[])[];

const blocks = createMemo<Block>(1000);
const toBlock = (text: string): Block => text.split('\n').map((line) => toCells(line));

/** The cells of each line. The same text mostly gives the same block, so `===` tells that nothing changed. */
export const blockOf = (text: string): Block => blocks(text, toBlock);
