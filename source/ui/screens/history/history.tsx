import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { ViewOf } from '../../../views/view.js';
import { Clickable } from '../../components/clickable.js';
import { ScreenFrame } from '../../components/frame/frame.js';
import { Scroll } from '../../components/list.js';
import { fill } from '../../components/panel.js';
import { Paragraph } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { innerWidth, isTall } from '../../layout.js';
import { theme } from '../../theme.js';
import { GameList } from './game-list.js';
import { statisticsTiles } from './statistics-tiles.js';
import { layOutTiles } from './tiles.js';

/** The rows that the frame and the history's tabs take. */
const rowsAround = 6;

/** The history's second tab. */
function Statistics({ statistics, overview }: ViewOf<'history'>): ReactNode {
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
    <Scroll total={rows} width={width}>
      {(start, end) => (
        <Box height={end - start} overflowY="hidden">
          <Box marginTop={-start} height={rows}>
            {element}
          </Box>
        </Box>
      )}
    </Scroll>
  );
}

const tabs = ['games', 'statistics'] as const;

export function HistoryScreen(screen: ViewOf<'history'>): ReactElement {
  const { t, size, send } = useSession();
  const { tab } = screen;
  return (
    <ScreenFrame title={t.menu.history}>
      <Box marginY={isTall(size) ? 1 : 0} columnGap={2} flexShrink={0}>
        {tabs.map((name) => (
          <Clickable key={name} onClick={() => name !== tab && send({ type: 'command', command: 'tab' })}>
            <Text {...(name === tab ? theme.key : theme.muted)}>
              {`${name === tab ? '❯' : ' '} ${t.history[name]}`}
            </Text>
          </Clickable>
        ))}
      </Box>
      <Box flexDirection="column" {...fill}>
        {tab === 'games' ? <GameList {...screen} /> : <Statistics {...screen} />}
      </Box>
    </ScreenFrame>
  );
}
