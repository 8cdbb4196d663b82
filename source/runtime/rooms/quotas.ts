// Decides whether the host has room for another room or another move, and for whom.

import QuickLRU from 'quick-lru';
import { dayMs } from '../../engines/days.js';
import { isAway } from '../../engines/rooms/members.js';
import { hasStarted, type RoomMove, type RoomRefusal } from '../../engines/rooms/room.js';
import type { Caller, RoomLimits } from './limits.js';
import type { LiveRoom } from './live-room.js';

export type RoomQuotas = {
  /** Returns why the caller may not open a room. At a limit, it first shuts an empty room if it can. */
  makeWayForRoom(caller: Caller): RoomRefusal | undefined;
  /** Returns why the caller may not add this move to the room's log. */
  refuseMove(caller: Caller, live: LiveRoom, move: RoomMove): RoomRefusal | undefined;
  /** Says whether the room's log and the host have space for a move of this seat's outside its games. */
  hasSpace(live: LiveRoom, seat: number): boolean;
  count(caller: Caller, added: { readonly rooms?: number; readonly moves: number }): void;
};

type Usage = { readonly since: number; rooms: number; moves: number };

/** These are never refused, so that a room can always be played to its end. Each can be made only so often. */
const leadsToEnd = (move: RoomMove): boolean =>
  ['start-round', 'end-round', 'cancel'].includes(move.type) ||
  (move.type === 'play' && move.move === 'giveup');

/** An empty room has not started, nobody but its opener has been in it, and they have left by themselves. */
function isEmpty(live: LiveRoom): boolean {
  const room = live.room();
  const joined = room.members.filter(({ invited }) => !invited);
  const hasLeft = joined.every((member) => isAway(member) && !member.cutOff);
  return joined.length < 2 && hasLeft && !hasStarted(room) && !live.hasViewers();
}

/** `openRooms` returns the rooms that are not over, oldest first. */
export function createRoomQuotas(
  limits: RoomLimits,
  openRooms: () => LiveRoom[],
  now: () => number,
): RoomQuotas {
  const usages = new QuickLRU<string, Usage>({ maxSize: 10_000 });

  function usageOf({ address }: Caller): Usage {
    const known = usages.get(address);
    const usage = known && now() - known.since < dayMs ? known : { since: now(), rooms: 0, moves: 0 };
    usages.set(address, usage);
    return usage;
  }

  const isHostFull = (): boolean =>
    openRooms().reduce((total, live) => total + live.logLength(), 0) >= limits.storedMoves;

  /**
   * Shuts an empty room of whoever has the most rooms, counted by address first, if they have more than the
   * caller. Among equals a guest's room goes before a key's, and the oldest first.
   */
  function shutEmptyRoom(rooms: readonly LiveRoom[], caller: Caller): boolean {
    const counts = new Map<string, number>();
    for (const { opener } of rooms) {
      for (const name of [opener.who, opener.address]) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    const moreRooms = (one: Caller, other: Caller): number =>
      (counts.get(one.address) ?? 0) - (counts.get(other.address) ?? 0) ||
      (counts.get(one.who) ?? 0) - (counts.get(other.who) ?? 0);
    const guests = (live: LiveRoom): number =>
      Number(live.room().members.some(({ returnCode }) => returnCode));
    const [first] = rooms
      .filter((live) => moreRooms(live.opener, caller) > 0 && isEmpty(live))
      .sort((one, other) => moreRooms(other.opener, one.opener) || guests(other) - guests(one));
    return first?.play({ type: 'shut' }).ok ?? false;
  }

  const hasSeatSpace = (live: LiveRoom, seat: number): boolean =>
    live.otherMoves(seat) < limits.otherMovesPerSeat;

  return {
    makeWayForRoom(caller) {
      const rooms = openRooms();
      const usage = usageOf(caller);
      const ofAddress = rooms.filter(({ opener }) => opener.address === caller.address);
      if (rooms.filter(({ opener }) => opener.who === caller.who).length >= limits.ownRooms) {
        return 'too-many-own-rooms';
      }
      if (usage.rooms >= limits.addressRoomsPerDay || usage.moves >= limits.addressMovesPerDay) {
        return 'address-quota';
      }
      if (isHostFull()) return 'host-full';
      if (ofAddress.length >= limits.addressRooms) {
        return shutEmptyRoom(ofAddress, caller) ? undefined : 'too-many-address-rooms';
      }
      return rooms.length < limits.rooms || shutEmptyRoom(rooms, caller) ? undefined : 'too-many-rooms';
    },
    refuseMove(caller, live, move) {
      if (leadsToEnd(move)) return undefined;
      if (live.logLength() >= limits.movesPerRoom) return 'too-many-moves';
      if ('seat' in move && move.type !== 'play' && !hasSeatSpace(live, move.seat)) return 'too-many-moves';
      if (usageOf(caller).moves >= limits.addressMovesPerDay) return 'address-quota';
      return isHostFull() ? 'host-full' : undefined;
    },
    hasSpace: (live, seat) =>
      hasSeatSpace(live, seat) && live.logLength() < limits.movesPerRoom && !isHostFull(),
    count(caller, { rooms = 0, moves }) {
      const usage = usageOf(caller);
      usage.rooms += rooms;
      usage.moves += moves;
    },
  };
}
