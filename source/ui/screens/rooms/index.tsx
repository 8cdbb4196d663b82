import type { ReactElement } from 'react';
import { stageOf } from '../../../machine/rooms/stage.js';
import type { RoomScreen } from '../../../machine/state.js';
import type { ViewOf } from '../../../views/view.js';
import { DuelEnd, DuelWatch } from './duel.js';
import { RoomListScreen } from './list.js';
import { LiveBoard } from './live-board.js';
import { Lobby } from './lobby.js';
import { RaceBridge, RoomBoard } from './playing.js';
import { NewRoom, RoomOption, RoomQuestionScreen } from './questions.js';
import { RecapScreen } from './recap.js';
import { Farewell } from './room-frame.js';

function Room(screen: ViewOf<'room'>): ReactElement {
  const { room } = screen;
  const stage = stageOf(room);
  if (stage === 'removed' || stage === 'calledOff') return <Farewell room={room} />;
  if (stage === 'secret' || stage === 'lobby') return <Lobby room={room} />;
  if (stage === 'board') return <RoomBoard {...screen} />;
  if (room.kind === 'duel') return stage === 'live' ? <DuelWatch duel={room} /> : <DuelEnd duel={room} />;
  if (stage === 'bridge') return <RaceBridge race={room} />;
  return stage === 'live' ? <LiveBoard race={room} /> : <RecapScreen race={room} />;
}

export function drawRooms(screen: RoomScreen): ReactElement {
  switch (screen.name) {
    case 'rooms':
      return <RoomListScreen {...screen} />;
    case 'new-room':
      return <NewRoom {...screen} />;
    case 'room-option':
      return <RoomOption {...screen} />;
    case 'room':
      return <Room key={screen.room.code} {...screen} />;
    case 'room-question':
      return <RoomQuestionScreen key={screen.question} {...screen} />;
  }
}
