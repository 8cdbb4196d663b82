// Leads everyone who wants to play again into one new room.
import type { RoomRequest } from '../../engines/rooms/request.js';
import {
  hasStarted,
  type Member,
  organiserSeat,
  type Person,
  type Room,
  type RoomMove,
  type RoomResult,
} from '../../engines/rooms/room.js';
import type { LiveRoom } from './live-room.js';
import type { Registry } from './registry.js';

/** Returns a request for a room with the same settings and new secrets. */
function requestLike(room: Room): RoomRequest {
  const { game, rules, isPrivate } = room;
  if (room.kind === 'duel') return { kind: 'duel', game, rules, isPrivate };
  const { seconds, secrets, organiserPlays } = room;
  return { kind: 'race', game, rules, isPrivate, seconds, rounds: secrets.length, watch: !organiserPlays };
}

export const personOf = ({ id, name, returnCode }: Member): Person => ({ id, name, returnCode });

/** A duel keeps its second seat for the opponent, and a race stays its organiser's whoever asks first. */
function firstMoves(room: Room, asker: Member, now: number): RoomMove[] {
  const join: RoomMove = { type: 'join', person: personOf(asker) };
  const kept = room.kind === 'duel' ? room.members : room.members.slice(0, organiserSeat + 1);
  const invitations = kept
    .filter((member) => member !== asker && !member.blocked)
    .map(
      (member): RoomMove => ({
        type: 'invite',
        person: personOf(member),
        awaySince: member.awaySince ?? now,
      }),
    );
  return room.kind === 'duel' ? [join, ...invitations] : [...invitations, join];
}

/** Returns the rematch of a room, unless there is none yet or it was called off. */
export function findRematch({ rematch }: Room, registry: Registry): LiveRoom | undefined {
  const next = rematch === undefined ? undefined : registry.find(rematch);
  return next && (!next.room().ending || hasStarted(next.room())) ? next : undefined;
}

export function openRematch(
  room: Room,
  asker: Member,
  opener: string,
  now: number,
  registry: Registry,
): RoomResult<LiveRoom> {
  return registry.create(requestLike(room), opener, firstMoves(room, asker, now));
}
