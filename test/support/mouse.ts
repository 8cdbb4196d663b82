import type { Terminal } from '@xterm/headless';
import stringWidth from 'string-width';
import { screenOf, waitFor } from './pty.js';

/** The reports of a click, or of notches of the wheel, at a cell counted from 0. */
export const clickAt = (column: number, row: number): string =>
  ['M', 'm'].map((end) => `\x1b[<0;${column + 1};${row + 1}${end}`).join('');
export const wheelAt = (column: number, row: number, notches: number): string =>
  `\x1b[<${notches < 0 ? 64 : 65};${column + 1};${row + 1}M`.repeat(Math.abs(notches));

/** A mouse that aims at the last place where the screen shows a text, once it does. */
export function mouseOf({ terminal, write }: { terminal: Terminal; write(bytes: string): void }) {
  async function find(text: string | RegExp): Promise<[column: number, row: number]> {
    await waitFor(terminal, text);
    const lines = screenOf(terminal).split('\n');
    const indexIn = (line: string): number =>
      typeof text === 'string' ? line.indexOf(text) : line.search(text);
    const row = lines.findLastIndex((line) => indexIn(line) >= 0);
    return [stringWidth(lines[row].slice(0, indexIn(lines[row]))), row];
  }
  return {
    find,
    click: async (text: string | RegExp) => write(clickAt(...(await find(text)))),
    wheel: async (text: string | RegExp, notches: number) => write(wheelAt(...(await find(text)), notches)),
  };
}
