// A page about a room that is drawn only when the viewer asks for it.
import type { Projection } from '../../engines/rooms/projection.js';
import type { Flow } from '../flow.js';
import { commonKeys, goBack, type KeyTable, type Place } from '../keys.js';
import type { ScreenOf, State } from '../state.js';
import { cover, leave } from '../step.js';

export const infoKeys = (state: State, { you }: Projection, shown: readonly Place[]): KeyTable => ({
  returnCode: {
    keys: [commonKeys.returnCode],
    label: (t) => t.rooms.keys.returnCode,
    help: (t) => t.rooms.keys.returnCodeHelp,
    shown,
    when: you?.returnCode !== undefined,
    run: () => cover(state, { name: 'room-info', about: 'returnCode' }),
  },
});

export const infoFlow: Flow<ScreenOf<'room-info'>> = {
  keys: (state) => ({ close: { ...goBack(() => leave(state)), keys: ['Enter'], shown: [] } }),
  answer: leave,
};
