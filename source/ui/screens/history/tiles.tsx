// Titled boxes in rows, which scroll together.

import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import { BorderTitle, panelEdges } from '../../components/panel.js';
import { Lines, textLines } from '../../components/text/lines.js';
import { narrowest, shorten, wrap } from '../../layout.js';
import { theme } from '../../theme.js';

export type Tile = {
  readonly title: string;
  /** A few words at the other end of the top border. */
  readonly badge?: string;
  /** The tile's contents. They may grow into `height` rows, and take more if they must. */
  lines(width: number, height: number): ReactNode[];
};

/** Tiles laid out, with the number of rows that they take. */
export type TileLayout = { readonly rows: number; readonly element: ReactElement };

const narrowestTile = 34 + panelEdges;
const usualHeight = 12;
const tallestTile = 18;

/** Tiles under each other, for a window with no room for their borders. */
function withoutBorders(tiles: readonly Tile[], width: number): TileLayout {
  const lines = tiles.flatMap(({ title, badge, lines }) => [
    '',
    ...textLines(title, width, theme.heading),
    ...(badge ? wrap(badge, width) : []),
    ...lines(width, 0),
  ]);
  return { rows: lines.length - 1, element: <Lines>{lines.slice(1)}</Lines> };
}

function TileBox({ tile, width, height }: { tile: Tile; width: number; height: number }): ReactElement {
  const title = shorten(tile.title, width - panelEdges);
  const badgeFits = tile.badge && stringWidth(title + tile.badge) + 7 <= width;
  return (
    <Box flexDirection="column" width={width} height={height} borderStyle="round" borderDimColor>
      <BorderTitle title={title}>{badgeFits && ` ${tile.badge} `}</BorderTitle>
      <Lines paddingX={1}>{tile.lines(width - panelEdges, height - 2)}</Lines>
    </Box>
  );
}

/** Puts tiles in rows that share the width, and the height too if there is more than they need. */
export function layOutTiles(all: readonly Tile[], width: number, height: number): TileLayout {
  if (width < narrowest + panelEdges) return withoutBorders(all, width);
  // There are as many rows as the width demands, and more while the height has room and each keeps two tiles.
  const roomy = Math.min(Math.floor(height / usualHeight), Math.floor(all.length / 2));
  const count = Math.max(Math.ceil(all.length / Math.floor(width / narrowestTile)), roomy);
  const startOf = (row: number): number => Math.ceil((row * all.length) / count);
  let rows = 0;
  const boxes = Array.from({ length: count }, (_, row) => {
    const tiles = all.slice(startOf(row), startOf(row + 1));
    const widthAt = (index: number): number => Math.floor((width + index) / tiles.length);
    const needed = tiles.map((tile, index) => tile.lines(widthAt(index) - panelEdges, 0).length + 2);
    const tallest = Math.max(Math.min(tallestTile, Math.floor(height / count)), ...needed);
    rows += tallest;
    return tiles.map((tile, index) => (
      <TileBox key={index} tile={tile} width={widthAt(index)} height={tallest} />
    ));
  });
  return {
    rows,
    element: (
      <Box flexWrap="wrap" width={width}>
        {boxes}
      </Box>
    ),
  };
}
