import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBoard, SeenBridge } from '../../machine/seen.js';
import type { DayResult } from '../../machine/state.js';
import type { Size } from '../../terminal/connection.js';
import { describeEnd, describeScore } from '../../views/captions.js';
import { resultChoices } from '../../views/choices.js';
import type { ViewOf } from '../../views/view.js';
import { BridgeScene, sceneRows } from '../components/bridge-scene.js';
import { Buttons } from '../components/buttons.js';
import { ClueList, clueListWidth } from '../components/clue-list.js';
import { Confetti, confettiRows } from '../components/confetti.js';
import { GameFrame } from '../components/game-frame.js';
import { pickingHints } from '../components/hints.js';
import { Scoreboard, scoreboardRows } from '../components/scoreboard.js';
import { Scroll } from '../components/scroll.js';
import { useSession } from '../context.js';
import { isTall, isWide, narrowest, readableWidth, widthOf } from '../layout.js';
import { mapLines, mapShape } from '../lines/bridge-map.js';
import { dayLines } from '../lines/standings.js';
import { theme } from '../theme.js';

function BaseballEnd({ seen, day, room }: { seen: SeenBoard; day?: DayResult; room: Size }): ReactElement {
  const { t } = useSession();
  const star = seen.outcome === 'won' ? theme.strike(' ★ ') : '';
  const gap = room.rows >= 14 && isWide(room) ? 1 : 0;
  const mostRows = room.rows - 3 - gap * (scoreboardRows + 2);
  const width = day ? narrowest - (isWide(room) ? 4 : 0) : clueListWidth(seen, room);
  return (
    <Box flexDirection="column" alignItems="center" rowGap={gap}>
      {gap > 0 && <Scoreboard seen={seen} />}
      <Box flexDirection="column" alignItems="center">
        <Text>{star + theme.heading(describeEnd(seen, t)) + star}</Text>
        <Text>{t.baseball.secretWas(`${seen.secret}`)}</Text>
        <Text>{describeScore(seen, t)}</Text>
      </Box>
      <Box>
        {(!day || room.columns >= 72) && (
          <Box flexDirection="column" marginRight={day ? 4 : 0}>
            <ClueList seen={seen} width={day ? narrowest : width} mostRows={mostRows} />
          </Box>
        )}
        {day && <Scroll lines={dayLines(day, width, t)} width={width} mostRows={mostRows} />}
      </Box>
    </Box>
  );
}

function BridgeEnd({ seen, room }: { seen: SeenBridge; room: Size }): ReactElement {
  const { final, success, total } = useSession().t.bridge;
  const ending = [success(seen.outcome === 'won'), total(seen.attempts)];
  const map = mapLines(seen, room.columns);
  const width = Math.max(mapShape(seen.size, room.columns).width, widthOf(ending));
  const spare = room.rows - map.length - 3;
  const lines = [theme.heading(final), ...map, ...(spare >= 1 ? [''] : []), ...ending];
  return (
    <Box flexDirection="column" alignItems="center" rowGap={1}>
      {spare >= sceneRows(1) + 2 && (
        <BridgeScene seen={seen} columns={room.columns} thickness={spare >= sceneRows(2) + 2 ? 2 : 1} />
      )}
      <Scroll lines={lines} width={width} mostRows={room.rows} from="end" />
    </Box>
  );
}

export function Result({ seen, day }: ViewOf<'result'>): ReactElement {
  const { t } = useSession();
  const choices = resultChoices(t);
  const hotkeys = choices
    .slice(1)
    .map(({ key, label }) => ({ keys: key, does: label.toLowerCase(), isSpare: true }));

  function draw(whole: Size): ReactElement {
    const gap = isTall(whole) ? 1 : 0;
    const hasConfetti = isTall(whole) && seen.outcome === 'won';
    const room = { ...whole, rows: whole.rows - 1 - gap - (hasConfetti ? confettiRows : 0) };
    return (
      <>
        {hasConfetti && <Confetti width={readableWidth(room)} />}
        {seen.game === 'bridge' ? (
          <BridgeEnd seen={seen} room={room} />
        ) : (
          <BaseballEnd seen={seen} day={day} room={room} />
        )}
        <Box marginTop={gap} flexShrink={0}>
          <Buttons choices={choices} isSidewaysOnly />
        </Box>
      </>
    );
  }

  return (
    <GameFrame seen={seen} hints={[...pickingHints(t, '←→'), ...hotkeys]}>
      {draw}
    </GameFrame>
  );
}
