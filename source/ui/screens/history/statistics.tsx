import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { ViewOf } from '../../../views/view.js';
import { ScrollArea } from '../../components/list/scroll.js';
import { Paragraph } from '../../components/text/paragraph.js';
import { useSession } from '../../context.js';
import { innerWidth } from '../../layout.js';
import { statisticsTiles } from './statistics-tiles.js';
import { layOutTiles } from './tiles.js';

/** The rows that the frame and the history's tabs take. */
const rowsAround = 6;

/** The history's second tab. */
export function Statistics({ statistics, overview }: ViewOf<'history'>): ReactNode {
  const { t, size } = useSession();
  const [width, height] = [innerWidth(size), size.rows - rowsAround];
  if (!overview) return null;
  const tiles = statisticsTiles(statistics, overview, t);
  const filled = tiles.filter(({ isEmpty }) => !isEmpty);
  if (filled.length === 0) {
    return (
      <Box flexGrow={1} alignItems="center">
        <Paragraph>{t.history.noStatistics}</Paragraph>
      </Box>
    );
  }
  // Empty tiles are there to fill a large window, and are not worth scrolling for.
  const all = layOutTiles([...filled, ...tiles.filter(({ isEmpty }) => isEmpty)], width, height);
  const { rows, element } = all.rows <= height ? all : layOutTiles(filled, width, height);
  return (
    <ScrollArea total={rows} width={width}>
      {(start, end) => (
        <Box height={end - start} overflowY="hidden">
          <Box marginTop={-start} height={rows}>
            {element}
          </Box>
        </Box>
      )}
    </ScrollArea>
  );
}
