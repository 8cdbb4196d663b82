import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../terminal/connection.js';
import type { ViewOf } from '../../views/view.js';
import { Frame } from '../components/frame.js';
import { GameList } from '../components/game-list.js';
import { pickingHints, scrollHint } from '../components/hints.js';
import { Scroll } from '../components/scroll.js';
import { useSession } from '../context.js';
import { useKeys } from '../hooks/use-keys.js';
import { isTall, readableWidth } from '../layout.js';
import { statisticsLines } from '../lines/statistics.js';
import { theme } from '../theme.js';

const tabs = ['games', 'statistics'] as const;

export function History(screen: ViewOf<'history'>): ReactElement {
  const { t, send } = useSession();
  const { tab, page, statistics } = screen;
  const switchTab = (): void => send({ type: 'tab' });
  useKeys({ tab: switchTab, left: switchTab, right: switchTab });

  function draw(whole: Size): ReactElement {
    const margin = isTall(whole) ? 1 : 0;
    const room = { ...whole, rows: whole.rows - 1 - 2 * margin };
    const width = readableWidth(room);
    return (
      <Box flexDirection="column" alignItems="center" height={whole.rows}>
        <Box marginY={margin} columnGap={2} flexShrink={0}>
          {tabs.map((name) => (
            <Text key={name}>
              {name === tab ? theme.key(`● ${t.history[name]}`) : theme.muted(`○ ${t.history[name]}`)}
            </Text>
          ))}
        </Box>
        {tab === 'games' ? (
          <GameList {...screen} room={room} />
        ) : (
          <Scroll lines={statisticsLines(statistics, width, t)} width={width} mostRows={room.rows} />
        )}
      </Box>
    );
  }

  const gameHints = page.entries.length > 0 ? pickingHints(t, '↑↓', t.keys.open) : [];
  const statisticsHints = statistics.length > 0 ? [scrollHint(t)] : [];
  const hints = [
    ...(tab === 'games' ? gameHints : statisticsHints),
    { keys: 'Tab', does: tab === 'games' ? t.keys.statistics : t.keys.games },
  ];
  return (
    <Frame title={t.menu.history} hints={hints}>
      {draw}
    </Frame>
  );
}
