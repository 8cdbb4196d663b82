import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Size } from '../terminal/connection.js';
import { createMemo } from '../terminal/memo.js';
import { paint, type Style, theme } from './theme.js';

/** The room inside the smallest card, and so the width of whatever must fit everywhere. */
export const narrowest = 36;
/** Longer lines of prose are hard to read. */
const widest = 68;

export const isWide = ({ columns }: Size): boolean => columns >= 68;
export const isTall = ({ rows }: Size): boolean => rows >= 18;
/** Room for two panels side by side. */
export const hasPanels = ({ columns, rows }: Size): boolean => columns >= 80 && rows >= 22;
/** Room for three. */
export const isLarge = ({ columns, rows }: Size): boolean => columns >= 120 && rows >= 30;
/** Room for digits and pictures at twice their size. */
export const isHuge = ({ columns, rows }: Size): boolean => columns >= 140 && rows >= 42;
/** Inside a frame's border and padding. */
export const innerWidth = ({ columns }: Size): number => columns - 4;
export const readableWidth = (size: Size): number => Math.min(innerWidth(size), widest);

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** The first row of a window that keeps the cursor near its middle. */
export const windowStart = (cursor: number, total: number, height: number): number =>
  clamp(cursor - Math.floor(height / 2), 0, total - height);

const wrapped = createMemo<string>(200);
/** A reply, as `1S 2B`, and a key's note, as `(h: why)`, are read in one piece. */
const unbroken = /\dS \dB|\(h: [^)]*\)/g;
const glue = '\u00a0';
const glued = (piece: string): string => piece.replaceAll(' ', glue);

/** A phrase joined by dots breaks at a dot, where its parts are short enough. */
const wrapHard = (text: string, width: number): string =>
  wrapped(`${width} ${text}`, () => {
    const parts = text.replace(unbroken, glued).split(' · ');
    const phrase = parts.map((part) => (stringWidth(part) + 2 <= width ? glued(part) : part)).join(' · ');
    return wrapAnsi(phrase, width, { hard: true })
      .replace(/ ·\n|\n· /g, '\n')
      .replaceAll(glue, ' ');
  });

export const wrap = (text: string, width: number, style: Style = theme.normal): string[] =>
  (stringWidth(text) <= width ? text : wrapHard(text, width)).split('\n').map((line) => paint(style, line));

/** Like `padEnd`, but in columns: a Korean letter takes two. */
export const padded = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - stringWidth(text)));

export const widthOf = (texts: readonly string[]): number =>
  Math.max(0, ...texts.map((text) => stringWidth(text)));

/** Drops parts from the end of a phrase joined by dots, until it fits. */
export function shorten(phrase: string, width: number): string {
  const end = phrase.lastIndexOf(' · ');
  return stringWidth(phrase) <= width || end < 0 ? phrase : shorten(phrase.slice(0, end), width);
}

/** Keeps the end of a long name too, since that is what tells `NAME 2` from `NAME`. */
export function fitName(name: string, width: number): string {
  if (stringWidth(name) <= width) return padded(name, width);
  const letters = [...name];
  const end = letters.splice(-2).join('');
  while (letters.length > 0 && stringWidth(`${letters.join('')}…${end}`) > width) letters.pop();
  return padded(`${letters.join('')}…${end}`, width);
}
