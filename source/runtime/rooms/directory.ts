// The list of rooms that are not over, and those who have it on their screen.
import { hasFreeSeat, type RoomList, summariseRoom, waitsFor } from '../../engines/rooms/listing.js';
import { seatOf } from '../../engines/rooms/members.js';
import { organiserSeat, type Room } from '../../engines/rooms/room.js';
import type { Deliveries } from './deliveries.js';

/** `ids` gives everyone whom the viewer stands for: themselves, and any guest whose code they have used. */
export type Directory = {
  note(room: Room): void;
  size(): number;
  list(ids: ReadonlySet<string>): RoomList;
  subscribe(ids: ReadonlySet<string>, part: 'all' | 'own', listener: (list: RoomList) => void): () => void;
  /** Sends the list to those for whom it has changed. */
  update(): void;
};

/** Of each kind. Any other is still reached by its code. */
const mostListed = 50;

export function createDirectory(deliveries: Deliveries): Directory {
  const rooms = new Map<string, Room>();
  const codesOf = new Map<string, Set<string>>();
  const checks = new Set<() => void>();
  let shared: Omit<RoomList, 'own'> | undefined;
  let hasChanged = false;

  function index({ code, members, ending }: Room, known: number): void {
    for (const { id } of members.slice(ending ? 0 : known)) {
      const codes = codesOf.get(id) ?? new Set();
      if (ending) codes.delete(code);
      else codes.add(code);
      if (codes.size > 0) codesOf.set(id, codes);
      else codesOf.delete(id);
    }
  }

  function listPublic(): Omit<RoomList, 'own'> {
    const shown = [...rooms.values()]
      .filter(({ isPrivate, members }) => !isPrivate && !members[organiserSeat]?.blocked)
      .reverse();
    const newest = (isOpen: boolean): RoomList['open'] =>
      shown
        .filter((room) => hasFreeSeat(room) === isOpen)
        .slice(0, mostListed)
        .map(summariseRoom);
    return { open: newest(true), toWatch: newest(false) };
  }

  function listOwn(ids: ReadonlySet<string>): RoomList['own'] {
    const own = [...ids].flatMap((id) =>
      [...(codesOf.get(id) ?? [])].flatMap((code) => {
        const room = rooms.get(code);
        const seat = room && seatOf(room, id);
        if (!room || seat === undefined || room.members[seat]?.removed) return [];
        return { ...summariseRoom(room), waitsForYou: waitsFor(room, seat) };
      }),
    );
    return own.reverse();
  }

  function list(ids: ReadonlySet<string>): RoomList {
    shared ??= listPublic();
    const own = listOwn(ids);
    const isOthers = ({ code }: { code: string }): boolean => own.every((room) => room.code !== code);
    return { own, open: shared.open.filter(isOthers), toWatch: shared.toWatch.filter(isOthers) };
  }

  return {
    note(room) {
      index(room, rooms.get(room.code)?.members.length ?? 0);
      if (room.ending) rooms.delete(room.code);
      else rooms.set(room.code, room);
      shared = undefined;
      hasChanged = true;
    },
    size: () => rooms.size,
    list,
    subscribe(ids, part, listener) {
      const look = (): string => JSON.stringify(part === 'own' ? listOwn(ids) : list(ids));
      let seen = look();
      function check(): void {
        const before = seen;
        seen = look();
        if (seen !== before) listener(list(ids));
      }
      checks.add(check);
      return () => {
        checks.delete(check);
        deliveries.cancel(check);
      };
    },
    update() {
      if (hasChanged) for (const check of checks) deliveries.add(check, 'in-turn');
      hasChanged = false;
    },
  };
}
