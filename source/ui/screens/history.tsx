import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../views/view.js';
import { Frame } from '../components/frame.js';
import { GameList } from '../components/game-list.js';
import { Scroll } from '../components/scroll.js';
import { useSession } from '../context.js';
import { isTall, readableWidth } from '../layout.js';
import { statisticsLines } from '../lines/statistics.js';
import { theme } from '../theme.js';

const tabs = ['games', 'statistics'] as const;

export function History(screen: ViewOf<'history'>): ReactElement {
  const { t, size } = useSession();
  const { tab, statistics } = screen;
  const width = readableWidth(size);
  return (
    <Frame title={t.menu.history}>
      <Box marginY={isTall(size) ? 1 : 0} columnGap={2} flexShrink={0}>
        {tabs.map((name) => (
          <Text key={name} {...(name === tab ? theme.key : theme.muted)}>
            {`${name === tab ? '❯' : ' '} ${t.history[name]}`}
          </Text>
        ))}
      </Box>
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        {tab === 'games' ? (
          <GameList {...screen} />
        ) : (
          <Scroll lines={statisticsLines(statistics, width, t)} width={width} />
        )}
      </Box>
    </Frame>
  );
}
