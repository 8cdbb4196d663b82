import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../../views/view.js';
import { ScreenFrame } from '../../components/frame/frame.js';
import { fill } from '../../components/panel.js';
import { useSession } from '../../context.js';
import { isTall } from '../../layout.js';
import { theme } from '../../theme.js';
import { GameList } from './game-list.js';
import { Statistics } from './statistics.js';

const tabs = ['games', 'statistics'] as const;

export function HistoryScreen(screen: ViewOf<'history'>): ReactElement {
  const { t, size } = useSession();
  const { tab } = screen;
  return (
    <ScreenFrame title={t.menu.history}>
      <Box marginY={isTall(size) ? 1 : 0} columnGap={2} flexShrink={0}>
        {tabs.map((name) => (
          <Text key={name} {...(name === tab ? theme.key : theme.muted)}>
            {`${name === tab ? '❯' : ' '} ${t.history[name]}`}
          </Text>
        ))}
      </Box>
      <Box flexDirection="column" {...fill}>
        {tab === 'games' ? <GameList {...screen} /> : <Statistics {...screen} />}
      </Box>
    </ScreenFrame>
  );
}
