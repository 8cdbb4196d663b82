import type { ReactElement } from 'react';
import type { ViewOf } from '../../views/view.js';
import { Picker } from '../components/picker.js';
import { Prompt } from '../components/prompt.js';
import { useSession } from '../context.js';

type RoomsView = ViewOf<'room' | 'room-question' | 'rooms' | 'new-room' | 'room-option' | 'code'>;

export function Rooms({ screen }: { screen: RoomsView }): ReactElement {
  const { rooms } = useSession().t;
  if (screen.name !== 'code') return <Picker title={rooms.title} />;
  return <Prompt title={rooms.enterCode} question={rooms.whichCode} about={rooms.codeKinds} isWords />;
}
