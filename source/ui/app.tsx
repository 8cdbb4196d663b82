import { type ReactElement, useState, useSyncExternalStore } from 'react';
import type { Session } from '../runtime/session.js';
import type { Size } from '../terminal/connection.js';
import type { Messages } from '../text/index.js';
import { actionChoices, giveUpChoices } from '../views/choices.js';
import type { ScreenView, ViewOf } from '../views/view.js';
import { type Play, PlayContext } from './context.js';
import { Analysis } from './screens/analysis.js';
import { Board } from './screens/board.js';
import { BoardMenu } from './screens/board-menu.js';
import { Bridge } from './screens/bridge.js';
import { ChanceMenu } from './screens/chance-menu.js';
import { Help } from './screens/help.js';
import { History } from './screens/history.js';
import { Menu } from './screens/menu.js';
import { Notes } from './screens/notes.js';
import { Result } from './screens/result.js';
import { Settings } from './screens/settings.js';
import { DifficultyPicker, LengthPrompt, LevelPicker, SecretPrompt } from './screens/setup.js';
import { Share } from './screens/share.js';

function drawBoard(board: ViewOf<'board'>, t: Messages): ReactElement {
  const { seen, asking } = board;
  switch (asking.for) {
    case 'guess':
      return <Board {...board} />;
    case 'notes':
      return <Notes {...board} />;
    case 'chance':
    case 'position':
    case 'number':
      return <ChanceMenu {...board} />;
    case 'action':
      return (
        <BoardMenu key="action" seen={seen} question={t.baseball.whatNext} choices={actionChoices(seen, t)} />
      );
    case 'giveup':
      return <BoardMenu key="giveup" seen={seen} question={t.baseball.sure} choices={giveUpChoices(t)} />;
  }
}

function draw(screen: ScreenView, t: Messages): ReactElement {
  switch (screen.name) {
    case 'menu':
      return <Menu {...screen} />;
    case 'settings':
      return <Settings />;
    case 'digits':
      return <DifficultyPicker />;
    case 'length':
      return <LengthPrompt />;
    case 'level':
      return <LevelPicker {...screen} />;
    case 'secret':
      return <SecretPrompt {...screen} />;
    case 'board':
      return drawBoard(screen, t);
    case 'bridge':
      return <Bridge {...screen} />;
    case 'result':
      return <Result {...screen} />;
    case 'analysis':
      return <Analysis {...screen} />;
    case 'share':
      return <Share {...screen} />;
    case 'history':
      return <History {...screen} />;
    case 'help':
      return <Help {...screen} />;
  }
}

/** Draws a session's view, and sends it what the player does. It decides nothing itself. */
export function App({ session, size }: { session: Session; size: Size }): ReactElement {
  const view = useSyncExternalStore(session.subscribe, session.view);
  const [memory] = useState(() => new Map<string, unknown>());
  const play: Play = {
    view,
    t: view.t,
    size,
    memory,
    send: session.dispatch,
    answer: (text) => session.dispatch({ type: 'answer', text }),
  };
  return <PlayContext value={play}>{draw(view.screen, view.t)}</PlayContext>;
}
