import isEqual from 'fast-deep-equal';
import { Box } from 'ink';
import { type ReactElement, type ReactNode, useMemo, useRef } from 'react';
import type { RoomScreen } from '../machine/state.js';
import type { Session } from '../runtime/session.js';
import type { Size } from '../terminal/connection.js';
import { usePacedStore } from '../terminal/hooks.js';
import type { Messages } from '../text/index.js';
import { describeNotice } from '../views/captions.js';
import type { ScreenView, View } from '../views/view.js';
import { Picker } from './components/choices/picker.js';
import { Prompt } from './components/field/prompt.js';
import { type ScreenSession, SessionContext } from './context.js';
import { KeyWatch } from './hooks/use-keys.js';
import { MoveScreen } from './screens/analysis/move.js';
import { RetryScreen } from './screens/analysis/retry.js';
import { BaseballScreen } from './screens/baseball.js';
import { BridgeScreen } from './screens/bridge.js';
import { Leaderboard } from './screens/daily.js';
import { AnalysisScreen, ResultScreen } from './screens/games.js';
import { Help } from './screens/help.js';
import { HistoryScreen } from './screens/history/history.js';
import { CodePrompt } from './screens/menu/code.js';
import { Menu } from './screens/menu/menu.js';
import { DifficultyPicker, LengthPrompt, LevelPicker, SecretPrompt } from './screens/menu/setup.js';
import { PuzzleScreen } from './screens/puzzle/puzzle.js';
import { Solution } from './screens/puzzle/solution.js';
import { Share } from './screens/share.js';

/** Draws the screens of rooms. It is passed in, so that local play does not load them. */
export type DrawRooms = (screen: RoomScreen) => ReactElement;

function draw(screen: ScreenView, t: Messages, drawRooms?: DrawRooms): ReactElement | undefined {
  switch (screen.name) {
    case 'menu':
      return <Menu />;
    case 'settings':
      return <Picker title={t.menu.settings} heading={t.menu.whichSetting} />;
    case 'digits':
      return <DifficultyPicker />;
    case 'name':
      return (
        <Prompt
          title={t.menu.settings}
          question={t.daily.whichName}
          about={t.daily.orUser(screen.user)}
          isWords
        />
      );
    case 'leaderboard':
      return <Leaderboard {...screen} />;
    case 'length':
      return <LengthPrompt />;
    case 'level':
      return <LevelPicker {...screen} />;
    case 'secret':
      return <SecretPrompt {...screen} />;
    case 'board':
      return <BaseballScreen {...screen} />;
    case 'puzzle':
      return <PuzzleScreen {...screen} />;
    case 'solution':
      return <Solution {...screen} />;
    case 'bridge':
      return <BridgeScreen {...screen} />;
    case 'result':
      return <ResultScreen {...screen} />;
    case 'analysis':
      return <AnalysisScreen {...screen} />;
    case 'move':
      return <MoveScreen {...screen} />;
    case 'retry':
      return <RetryScreen {...screen} />;
    case 'share':
      return <Share {...screen} />;
    case 'history':
      return <HistoryScreen {...screen} />;
    case 'code':
      return <CodePrompt />;
    case 'rooms':
    case 'new-room':
    case 'room-option':
    case 'room':
    case 'room-question':
      return drawRooms?.(screen);
    case 'help':
      return <Help {...screen} />;
  }
}

const isRefusal = ({ notice, t }: View): boolean =>
  notice !== undefined && notice.kind !== 'trouble' && describeNotice(notice, t).isError;

/** One open screen. Its context keeps its identity while its contents are equal, so that `memo` works below it. */
function Layer({ session, children }: { session: ScreenSession; children: ReactNode }): ReactElement {
  const stable = useRef(session);
  if (!isEqual(stable.current, session)) stable.current = session;
  return (
    <SessionContext value={stable.current}>
      <Box display={session.isActive ? 'flex' : 'none'}>{children}</Box>
    </SessionContext>
  );
}

type Props = { readonly session: Session; readonly size: Size; readonly drawRooms?: DrawRooms };

/** Draws a session's view, and sends it what the player does. It decides nothing itself. */
export function App({ session, size, drawRooms }: Props): ReactElement {
  const view = usePacedStore(session.subscribe, session.view);
  const pressed = useRef('');
  const actions = useMemo(
    () => ({
      send: session.dispatch,
      pressed: () => pressed.current,
      wasRefused: () => isRefusal(session.view()),
    }),
    [session],
  );
  const { screen: _top, keys: _keys, ...shared } = view;
  return (
    <>
      <KeyWatch pressed={pressed} />
      {[...view.covered, view].map(({ screen, keys }, depth) => (
        <Layer
          key={`${depth} ${screen.name}`}
          session={{
            ...actions,
            view: shared,
            t: view.t,
            size,
            keys,
            isActive: depth === view.covered.length,
          }}
        >
          {draw(screen, view.t, drawRooms)}
        </Layer>
      ))}
    </>
  );
}
