import stringWidth from 'string-width';
import { toAscii } from '../text/ascii.js';
import type { Connection, Size, Tty } from './connection.js';
import { createPainter, enterScreen, leaveScreen, type Painter } from './painter.js';

const assumed: Size = { columns: 80, rows: 24 };
const smallest: Size = { columns: 40, rows: 12 };
const largest: Size = { columns: 88, rows: 28 };

export type Layout = {
  readonly window: Size;
  /** What the app is laid out in. Never below the smallest size, even when the window is. */
  readonly card: Size;
  readonly fits: boolean;
};

export function layoutFor(reported: Size): Layout {
  const window = { columns: reported.columns || assumed.columns, rows: reported.rows || assumed.rows };
  const clamp = (side: keyof Size): number => Math.max(smallest[side], Math.min(window[side], largest[side]));
  const card = { columns: clamp('columns'), rows: clamp('rows') };
  return { window, card, fits: card.columns <= window.columns && card.rows <= window.rows };
}

/** Lines set in the middle of a window. */
export function centred(lines: readonly string[], window: Size): string[] {
  const margin = (room: number): number => Math.max(0, Math.floor(room / 2));
  const above = Array<string>(margin(window.rows - lines.length)).fill('');
  return [...above, ...lines.map((line) => ' '.repeat(margin(window.columns - stringWidth(line))) + line)];
}

/** The player's terminal, borrowed. */
export type Display = {
  /** Takes the terminal over, or does so afresh: the next frame is painted whole. */
  enter(): void;
  paint(lines: readonly string[], layout: Layout, ascii: boolean): void;
  copy(text: string): void;
  leave(): void;
};

export function createDisplay({ output, tty, env }: Connection & { tty: Tty }): Display {
  let entered = false;
  let painter: Painter | undefined;

  function write(bytes: string): void {
    if (bytes && output.writable) output.write(bytes);
  }

  return {
    enter() {
      painter = undefined;
      if (entered) return;
      entered = true;
      tty.setRaw(true);
      write(enterScreen);
    },
    paint(lines, { window, card, fits }, ascii) {
      painter ??= createPainter(window, fits ? card : window, !env.NO_COLOR);
      write(painter(ascii ? lines.map((line) => toAscii(line)) : lines));
    },
    copy: (text) => write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`),
    leave() {
      if (!entered) return;
      entered = false;
      write(leaveScreen);
      tty.setRaw(false);
    },
  };
}
