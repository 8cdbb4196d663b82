import isEqual from 'fast-deep-equal';
import { Box } from 'ink';
import { type ComponentType, type ReactElement, type ReactNode, useMemo, useRef } from 'react';
import type { RoomScreen } from '../machine/state.js';
import type { Session } from '../runtime/session.js';
import type { Size } from '../terminal/connection.js';
import { usePacedStore } from '../terminal/hooks.js';
import { describeNotice } from '../views/captions.js';
import type { ScreenView, View, ViewOf } from '../views/view.js';
import { type ScreenSession, SessionContext } from './context.js';
import { KeyWatch } from './hooks/use-keys.js';
import { MoveScreen } from './screens/analysis/move.js';
import { RetryScreen } from './screens/analysis/retry.js';
import { BaseballScreen } from './screens/baseball.js';
import { BridgeScreen } from './screens/bridge.js';
import { Leaderboard } from './screens/daily.js';
import { ChallengePrompt, ChallengeRules, FriendRules, FriendSecret } from './screens/friends/setup.js';
import { FriendScreen } from './screens/friends/versus.js';
import { AnalysisScreen, ResultScreen } from './screens/games.js';
import { Help } from './screens/help.js';
import { HistoryScreen } from './screens/history/history.js';
import { Menu } from './screens/menu/menu.js';
import { CodePrompt, NamePrompt, SettingsPicker } from './screens/menu/questions.js';
import { DifficultyPicker, LengthPrompt, LevelPicker, SecretPrompt } from './screens/menu/setup.js';
import { PuzzleLevels } from './screens/puzzle/levels.js';
import { PuzzleScreen } from './screens/puzzle/puzzle.js';
import { Solution } from './screens/puzzle/solution.js';
import { Share } from './screens/share.js';

/** Draws the screens of rooms. It is passed in, so that local play does not load them. */
export type DrawRooms = (screen: RoomScreen) => ReactElement;

type LocalName = Exclude<ScreenView['name'], RoomScreen['name']>;

const screens: { readonly [Name in LocalName]: ComponentType<ViewOf<Name>> } = {
  menu: Menu,
  settings: SettingsPicker,
  name: NamePrompt,
  code: CodePrompt,
  digits: DifficultyPicker,
  length: LengthPrompt,
  level: LevelPicker,
  secret: SecretPrompt,
  'friend-rules': FriendRules,
  'friend-secret': FriendSecret,
  friend: FriendScreen,
  challenge: ChallengePrompt,
  'challenge-rules': ChallengeRules,
  board: BaseballScreen,
  bridge: BridgeScreen,
  result: ResultScreen,
  share: Share,
  leaderboard: Leaderboard,
  'puzzle-levels': PuzzleLevels,
  puzzle: PuzzleScreen,
  solution: Solution,
  analysis: AnalysisScreen,
  move: MoveScreen,
  retry: RetryScreen,
  history: HistoryScreen,
  help: Help,
};

function draw(screen: ScreenView, drawRooms?: DrawRooms): ReactElement | undefined {
  const Screen = screens[screen.name as LocalName] as ComponentType<ScreenView> | undefined;
  return Screen ? <Screen {...screen} /> : drawRooms?.(screen as RoomScreen);
}

const isRefusal = ({ notice, t }: View): boolean =>
  notice !== undefined && notice.kind !== 'problem' && describeNotice(notice, t).isError;

/** One open screen. Its context keeps its identity while its contents are equal, so that `memo` works below it. */
function Layer({ children, ...session }: ScreenSession & { children: ReactNode }): ReactElement {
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
  const { screen: _top, keys: _keys, ...rest } = view;
  const shared = { ...actions, view: rest, t: view.t, size };
  return (
    <>
      <KeyWatch pressed={pressed} />
      {[...view.covered, view].map(({ screen, keys }, depth) => (
        <Layer
          key={`${depth} ${screen.name}`}
          {...shared}
          keys={keys}
          isActive={depth === view.covered.length}
        >
          {draw(screen, drawRooms)}
        </Layer>
      ))}
    </>
  );
}
