import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBoard, SeenBridge } from '../../machine/seen.js';
import type { DayResult } from '../../machine/state.js';
import { describeEnd, describeScore } from '../../views/captions.js';
import type { ViewOf } from '../../views/view.js';
import { BridgeScene } from '../components/bridge-scene.js';
import { Buttons } from '../components/buttons.js';
import { ClueList, clueListWidth } from '../components/clue-list.js';
import { Confetti } from '../components/confetti.js';
import { GameFrame } from '../components/game-frame.js';
import { Scoreboard } from '../components/scoreboard.js';
import { Scroll } from '../components/scroll.js';
import { useSession } from '../context.js';
import { innerWidth, isTall, isWide, narrowest, readableWidth, widthOf } from '../layout.js';
import { mapLines, mapShape } from '../lines/bridge-map.js';
import { dayLines } from '../lines/standings.js';
import { theme } from '../theme.js';

function BaseballEnd({ seen, day }: { seen: SeenBoard; day?: DayResult }): ReactElement {
  const { t, size } = useSession();
  const star = seen.outcome === 'won' && <Text {...theme.strike}> ★ </Text>;
  const isLarge = size.rows >= 21 && isWide(size);
  const width = day ? narrowest : clueListWidth(seen, size);
  return (
    <Box flexDirection="column" alignItems="center" rowGap={isLarge ? 1 : 0}>
      {isLarge && <Scoreboard seen={seen} />}
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Text {...theme.heading}>
          {star}
          {describeEnd(seen, t)}
          {star}
        </Text>
        <Text>{t.baseball.secretWas(`${seen.secret}`)}</Text>
        <Text>{describeScore(seen, t)}</Text>
      </Box>
      <Box columnGap={4}>
        {(!day || size.columns >= 80) && (
          <Box flexDirection="column">
            <ClueList seen={seen} width={day ? narrowest : width} />
          </Box>
        )}
        {day && (
          <Box flexDirection="column">
            <Scroll lines={dayLines(day, width, t)} width={width} />
          </Box>
        )}
      </Box>
    </Box>
  );
}

function BridgeEnd({ seen }: { seen: SeenBridge }): ReactElement {
  const { t, size } = useSession();
  const { final, success, total } = t.bridge;
  const columns = innerWidth(size);
  const ending = [success(seen.outcome === 'won'), total(seen.attempts)];
  const map = mapLines(seen, columns);
  const width = Math.max(mapShape(seen.size, columns).width, widthOf(ending));
  return (
    <Box flexDirection="column" alignItems="center" rowGap={1}>
      {size.rows >= 22 && <BridgeScene seen={seen} columns={columns} thickness={2} />}
      <Scroll
        lines={[final, ...map, ...(isTall(size) || map.length <= 4 ? [''] : []), ...ending]}
        width={width}
        from="end"
      />
    </Box>
  );
}

export function Result({ seen, day }: ViewOf<'result'>): ReactElement {
  const { size } = useSession();
  return (
    <GameFrame seen={seen}>
      {isTall(size) && seen.outcome === 'won' && <Confetti width={readableWidth(size)} />}
      {seen.game === 'bridge' ? <BridgeEnd seen={seen} /> : <BaseballEnd seen={seen} day={day} />}
      <Box marginTop={isTall(size) ? 1 : 0} flexShrink={0}>
        <Buttons isSidewaysOnly />
      </Box>
    </GameFrame>
  );
}
