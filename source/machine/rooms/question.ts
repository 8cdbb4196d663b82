// What is asked over a room. The room goes on beneath, and each answer is given to it.

import type { RaceProjection } from '../../engines/rooms/projection.js';
import type { RoomAction } from '../../engines/rooms/room.js';
import type { Flow } from '../flow.js';
import { type Binding, type KeyTable, picking } from '../keys.js';
import type { ScreenOf, State } from '../state.js';
import { leave, notOffered, uncovered } from '../step.js';
import { roomGameFlows } from './games.js';
import { actionsOf } from './keys.js';
import { attendees, findAttendee, toggleSeat } from './organiser.js';
import { isPlaying } from './stage.js';
import { act, roomError } from './steps.js';

const confirmed = {
  endRound: { type: 'end-round' },
  giveUp: { type: 'play', move: 'giveup' },
  callOff: { type: 'cancel' },
} as const satisfies Record<string, RoomAction>;

/** The room that a question is about, and the state in which it is on top again. */
export function roomBeneath(state: State): { beneath: State; room: ScreenOf<'room'>['room'] } {
  const beneath = uncovered(state);
  if (beneath?.screen.name !== 'room') throw new Error('A question about a room was asked outside one');
  return { beneath, room: beneath.screen.room };
}

const playerKeys = (beneath: State, race: RaceProjection): KeyTable =>
  Object.fromEntries(
    attendees(race).map((attendee): [string, Binding] => [
      `seat ${attendee.seat}`,
      {
        keys: [],
        label: () => attendee.name,
        shown: ['list'],
        run: () => toggleSeat(beneath, race, attendee),
      },
    ]),
  );

export const questionFlow: Flow<ScreenOf<'room-question'>> = {
  keys(state, { question }) {
    const { beneath, room } = roomBeneath(state);
    if (question === 'players')
      return { ...(room.kind === 'race' && playerKeys(beneath, room)), ...picking() };
    if (question === 'actions') {
      const listed = Object.entries(actionsOf(beneath, room)).map(([command, binding]): [string, Binding] => [
        command,
        { ...binding, shown: ['list'] },
      ]);
      return {
        ...Object.fromEntries(listed),
        done: { keys: ['0'], label: (t) => t.games.back, shown: ['list'], run: () => leave(state) },
        ...picking(),
      };
    }
    return {
      no: { keys: ['n', 'no'], label: (t) => t.rooms.keys.no, shown: ['list'], run: () => leave(state) },
      yes: {
        keys: ['y', 'yes'],
        label: (t) => t.rooms.keys.yes,
        shown: ['list'],
        run: () => act(beneath, room, confirmed[question]),
      },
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
    // A question goes when its key does: a `y` for one round must not end the next.
    const isOffered =
      question === 'actions'
        ? !(isPlaying(room) && roomGameFlows[room.game].hasOwnActions)
        : question in actionsOf(beneath, room);
    const isMoot = room.status === 'finished' || !isOffered;
    return isMoot ? leave(state) : undefined;
  },
};
