import type { Seen } from '../machine/seen.js';

/** What plain mode makes of a screen. */
export type Page = {
  readonly lines: readonly string[];
  /** Whether the page has no question, and so is printed and left at once. */
  readonly isPassing?: boolean;
  /** The command that leaves a passing page, if it is not `back`. */
  readonly passBy?: string;
  /** Whether `passBy` opens another page, so that passing this one never ends the program. */
  readonly leadsOn?: boolean;
  /** Further lines, in parts, because there may be very many. */
  readonly parts?: Iterable<readonly string[]>;
  /** The game on this page. Only its new moves are printed. */
  readonly game?: Seen;
  /** An opening is printed once for each `id`, before the page's lines. */
  readonly opening?: { readonly id: string; readonly lines: readonly string[] };
};

export const indent = (line: string): string => `  ${line}`;
