// Leads everyone who wants to play again into one new room.
import type { Random } from '../../engines/contract.js';
import type { RoomRequest } from '../../engines/rooms/request.js';
import {
  hasStarted,
  type Member,
  organiserSeat,
  type Person,
  type Room,
  type RoomMove,
} from '../../engines/rooms/room.js';
import type { LiveRoom } from './live-room.js';
import type { Registry } from './registry.js';
import { drawReturnCode } from './seats.js';

/** Returns a request for a room with the same settings and new secrets. */
export function rematchRequest(room: Room): RoomRequest {
  const { game, rules, isPrivate } = room;
  if (room.kind === 'duel') return { kind: 'duel', game, rules, isPrivate };
  const { seconds, secrets, organiserPlays, hasOwnSecrets } = room;
  return {
    kind: 'race',
    game,
    rules,
    isPrivate,
    seconds,
    rounds: secrets.length,
    watch: !organiserPlays,
    hasOwnSecrets,
  };
}

export const personOf = ({ id, name, returnCode }: Member): Person => ({ id, name, returnCode });

/** A guest's new return code differs from their old one, and from those of `others`. */
export const withNewReturnCode = (member: Member, others: readonly Person[], random: Random): Person => ({
  ...personOf(member),
  returnCode: member.returnCode && drawReturnCode(random, [member, ...others]),
});

/** A duel keeps its second seat for the opponent, and a race stays its organiser's whoever asks first. */
export function rematchMoves(room: Room, asker: Member, now: number, random: Random): RoomMove[] {
  const person = withNewReturnCode(asker, room.members, random);
  const join: RoomMove = { type: 'join', person };
  const kept = room.kind === 'duel' ? room.members : room.members.slice(0, organiserSeat + 1);
  const other = kept.find((member) => member !== asker && !member.blocked);
  if (!other) return [join];
  const invited = withNewReturnCode(other, [person, ...room.members], random);
  const invite: RoomMove = { type: 'invite', person: invited, awaySince: other.awaySince ?? now };
  return room.kind === 'duel' ? [join, invite] : [invite, join];
}

/** Returns the rematch of a room, unless there is none yet or it was called off. */
export function findRematch({ rematch }: Room, registry: Registry): LiveRoom | undefined {
  const next = rematch === undefined ? undefined : registry.find(rematch);
  return next && (!next.room().ending || hasStarted(next.room())) ? next : undefined;
}

/** Follows a finished race's rematches to the one that is not over, if there is one. A duel's has no free seat. */
export function findOpenRematch(room: Room, registry: Registry): LiveRoom | undefined {
  const next = room.kind === 'race' ? findRematch(room, registry) : undefined;
  return next?.room().ending ? findOpenRematch(next.room(), registry) : next;
}
