// The pieces of the bridge's picture, in three sizes.
import type { Picture } from './canvas.js';

export type BridgeArt = {
  /** The columns from one step to the next. At 4 the panes stand over their places on the map. */
  readonly pitch: number;
  /** The rows of the two panes, of the ground on each bank, and of the whole picture. */
  readonly rows: { readonly U: number; readonly D: number; readonly ground: number; readonly all: number };
  readonly figure: Readonly<Record<'standing' | 'falling' | 'cheering', Picture>>;
  readonly pane: Readonly<Record<'unknown' | 'held' | 'known' | 'hollow' | 'broken', Picture>>;
  readonly shards: Picture;
  readonly flag: Picture;
};

const narrowPanes = { unknown: ['▒▒▒'], held: ['███'], known: ['▀▀▀'], hollow: ['···'], broken: ['▀ ▀'] };

export const tiny: BridgeArt = {
  pitch: 4,
  rows: { U: 1, D: 3, ground: 3, all: 4 },
  figure: { standing: ['/o\\'], falling: ['\\o/'], cheering: ['\\o/'] },
  pane: narrowPanes,
  shards: [],
  flag: ['|>', '|'],
};

export const regular: BridgeArt = {
  pitch: 4,
  rows: { U: 3, D: 7, ground: 5, all: 12 },
  figure: {
    standing: [' O ', '/|\\', '/ \\'],
    falling: ['\\O/', ' | ', '/ \\'],
    cheering: ['\\O/', ' | ', '/ \\'],
  },
  pane: narrowPanes,
  shards: ["'     .", " .   ' ", "'     ,"],
  flag: ['|██▀', '|▀', '|', '|'],
};

/** Shallow water leaves room for the signs above the bridge. */
export const shallow: BridgeArt = { ...regular, rows: { ...regular.rows, all: 9 } };

const twice = (row: string): string[] => [row, row];

export const large: BridgeArt = {
  pitch: 8,
  rows: { U: 6, D: 14, ground: 10, all: 22 },
  figure: {
    standing: ['  ▄▄▄  ', '  ███  ', ' ▄▄█▄▄ ', '█ ███ █', '  █▀█  ', ' ▄█ █▄ '],
    falling: ['▄ ▄▄▄ ▄', '█ ███ █', ' ▀▄█▄▀ ', '  ███  ', ' ▄▀▀▀▄ ', '▀     ▀'],
    cheering: ['▄ ▄▄▄ ▄', '█ ███ █', ' ▀▄█▄▀ ', '  ███  ', '  █▀█  ', ' ▄█ █▄ '],
  },
  pane: {
    unknown: twice('▒▒▒▒▒▒▒'),
    held: twice('███████'),
    known: ['▀▀▀▀▀▀▀'],
    hollow: ['· · · ·'],
    broken: ['█▀   ▀█', '▀     ▀'],
  },
  shards: ['▀           ▄', '  ▄       ▀  ', '             ', ' ▀         ▄ ', '   ▄     ▀   '],
  flag: ['█▄▄▄', '███████▄', '█▀▀▀', '█', '█', '█', '█', '█'],
};
