import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { ViewOf } from '../../../views/view.js';
import { Scroll } from '../../components/list/scroll.js';
import { Paragraph } from '../../components/text/paragraph.js';
import { useSession } from '../../context.js';
import { innerWidth } from '../../layout.js';
import { statisticsTiles } from './statistics-tiles.js';

/** What the frame and the history's tabs take. */
const rowsAround = 6;

/** The history's second tab. */
export function Statistics({ statistics, overview }: ViewOf<'history'>): ReactElement {
  const { t, size } = useSession();
  const [width, height] = [innerWidth(size), size.rows - rowsAround];
  const lines = useMemo(
    () => (overview ? statisticsTiles(statistics, overview, { width, height }, t) : []),
    [statistics, overview, width, height, t],
  );
  if (overview && lines.length === 0) {
    return (
      <Box flexGrow={1} alignItems="center">
        <Paragraph>{t.history.noStatistics}</Paragraph>
      </Box>
    );
  }
  return <Scroll lines={lines} width={width} />;
}
