// A question covers a room, which goes on beneath it and gets the answer.

import type { RaceProjection } from '../../engines/rooms/projection.js';
import type { RoomAction } from '../../engines/rooms/room.js';
import type { Flow } from '../flow.js';
import { type Binding, type KeyTable, picking } from '../keys.js';
import type { ScreenOf, State } from '../state.js';
import { leave, notOffered, type Step, uncovered } from '../step.js';
import { roomGameFlows } from './games.js';
import { actionsOf } from './keys.js';
import { attendees, findAttendee, toggleSeat } from './organiser.js';
import { isPlaying } from './stage.js';
import { act, listed, roomError } from './steps.js';

const confirmed = {
  endRound: { type: 'end-round' },
  giveUp: { type: 'play', move: 'giveup' },
  callOff: { type: 'cancel' },
} as const satisfies Record<string, RoomAction>;

/** Returns the room that a question is about, and the state in which it is on top again. */
export function roomBeneath(state: State): { beneath: State; room: ScreenOf<'room'>['room'] } {
  const beneath = uncovered(state);
  if (beneath?.screen.name !== 'room') throw new Error('A question about a room was asked outside one');
  return { beneath, room: beneath.screen.room };
}

function playerKeys(beneath: State, race: RaceProjection): KeyTable {
  const table: Record<string, Binding> = {};
  for (const attendee of attendees(race)) {
    const run = (): Step => toggleSeat(beneath, race, attendee);
    table[`seat ${attendee.seat}`] = { keys: [], label: () => attendee.name, shown: ['list'], run };
  }
  return table;
}

export const questionFlow: Flow<ScreenOf<'room-question'>> = {
  keys(state, { question }) {
    const { beneath, room } = roomBeneath(state);
    const close = (): Step => leave(state);
    if (question === 'players')
      return { ...(room.kind === 'race' && playerKeys(beneath, room)), ...picking() };
    if (question === 'actions') {
      const actions = Object.entries(actionsOf(beneath, room));
      return {
        ...Object.fromEntries(
          actions.map(([command, binding]) => [command, { ...binding, shown: ['list'] }]),
        ),
        done: listed('0', (t) => t.games.back, close),
        ...picking(),
      };
    }
    const confirm = (): Step => act(beneath, room, confirmed[question]);
    return {
      no: { keys: ['n', 'no'], label: (t) => t.rooms.keys.no, shown: ['list'], run: close },
      yes: { keys: ['y', 'yes'], label: (t) => t.rooms.keys.yes, shown: ['list'], run: confirm },
      ...picking(),
    };
  },
  answer(state, { question }, text) {
    const { beneath, room } = roomBeneath(state);
    if (question !== 'players' || room.kind === 'duel') return notOffered(state);
    const attendee = findAttendee(room, text);
    return attendee ? toggleSeat(beneath, room, attendee) : roomError(state, 'no-such-player');
  },
  receive(state, { question }) {
    const { beneath, room } = roomBeneath(state);
    // A question closes when its key is no longer offered, so a `y` for one round cannot end the next.
    const isOffered =
      question === 'actions'
        ? !(isPlaying(room) && roomGameFlows[room.game].hasOwnActions)
        : question in actionsOf(beneath, room);
    return room.status === 'finished' || !isOffered ? leave(state) : undefined;
  },
};
