import type { Reply } from '../engines/baseball.js';

/** With thousands separators. `Intl` would do the same, but takes many milliseconds to start. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** An English count with its noun: `1 guess`, `2 guesses`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** Each means this and nothing else, wherever it is drawn. An out is crossed out, as a note is. */
export const lampSymbols = { strike: '●', ball: '○', out: '×' } as const;

/** The same in both languages. */
export const shortReply = ({ strikes, balls }: Reply): string => `${strikes}S ${balls}B`;

export const errorLine = (cause: string): string => `[ERROR] ${cause}`;

/** Text from outside, such as a path or an argument, without control codes, direction marks or line breaks. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '?');

/** A bar of up to `width` blocks. Anything above zero shows. */
export const bar = (share: number, width: number): string =>
  '█'.repeat(Math.max(0, Math.ceil(Math.min(1, share) * width)));
