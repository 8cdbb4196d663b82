// Titled boxes side by side. They are lines of text, and not `Panel`s, so that they can scroll together.
import stringWidth from 'string-width';
import { narrowest, padded, shorten, wrap } from '../../layout.js';
import { paint, theme } from '../../theme.js';

export type Tile = {
  readonly title: string;
  /** A few words at the other end of the top border. */
  readonly badge?: string;
  /** `height` is the room that it may grow into. It takes more if it must. */
  lines(width: number, height: number): string[];
};

const edges = 4;
const narrowestTile = 34 + edges;
const usualHeight = 12;
const tallestTile = 18;

/** Without a border, where there is no room for one. */
const bare = ({ title, badge, lines }: Tile, width: number): string[] => [
  ...wrap(title, width, theme.heading),
  ...(badge ? wrap(badge, width) : []),
  ...lines(width, 0),
];

function boxed(tile: Tile, width: number, height: number): string[] {
  const lines = tile.lines(width - edges, height);
  const border = (text: string): string => paint(theme.muted, text);
  const title = ` ${shorten(tile.title, width - edges)} `;
  const room = width - 2 - stringWidth(title);
  const badge = tile.badge && stringWidth(tile.badge) + 3 <= room ? ` ${tile.badge} ` : '';
  const row = (line = ''): string => `${border('│')} ${padded(line, width - edges)} ${border('│')}`;
  return [
    border('╭') +
      paint(theme.heading, title) +
      border('─'.repeat(room - stringWidth(badge))) +
      badge +
      border('╮'),
    ...Array.from({ length: height }, (_, index) => row(lines[index])),
    border(`╰${'─'.repeat(width - 2)}╯`),
  ];
}

function rowOf(tiles: readonly Tile[], width: number, height: number): string[] {
  const widthAt = (index: number): number => Math.floor((width + index) / tiles.length);
  const tallest = Math.max(
    height,
    ...tiles.map((tile, index) => tile.lines(widthAt(index) - edges, 0).length),
  );
  const boxes = tiles.map((tile, index) => boxed(tile, widthAt(index), tallest));
  return Array.from({ length: tallest + 2 }, (_, line) => boxes.map((box) => box[line]).join(''));
}

const tilesAcross = (width: number): number => Math.max(1, Math.floor(width / narrowestTile));

/** Rows of tiles that share the width, and the height if there is more than they need. */
export function tileLines(tiles: readonly Tile[], width: number, height: number): string[] {
  if (width < narrowest + edges) return tiles.flatMap((tile) => ['', ...bare(tile, width)]).slice(1);
  // As many rows as the width demands, and more while the height has room and each keeps two tiles.
  const roomy = Math.min(Math.floor(height / usualHeight), Math.floor(tiles.length / 2));
  const count = Math.max(Math.ceil(tiles.length / tilesAcross(width)), roomy);
  const rowHeight = Math.min(tallestTile, Math.floor(height / count)) - 2;
  const startOf = (row: number): number => Math.ceil((row * tiles.length) / count);
  return Array.from({ length: count }, (_, row) =>
    rowOf(tiles.slice(startOf(row), startOf(row + 1)), width, rowHeight),
  ).flat();
}
