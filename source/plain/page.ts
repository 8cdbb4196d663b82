import type { Seen } from '../machine/seen.js';

/** What plain mode makes of a screen. */
export type Page = {
  readonly lines: readonly string[];
  /** There is nothing to answer, so it is printed and left at once. */
  readonly isPassing?: boolean;
  /** The command that leaves it then, if that is not `back`. */
  readonly passBy?: string;
  /** More lines, which may be very many, a part at a time. */
  readonly parts?: Iterable<readonly string[]>;
  /** A game, of which only what is new is told. */
  readonly game?: Seen;
  /** Told once for each `id`, before the lines. */
  readonly opening?: { readonly id: string; readonly lines: readonly string[] };
};

export const indent = (line: string): string => `  ${line}`;
