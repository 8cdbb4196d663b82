// One connection's `RoomClient`. It knows the connection's seat in each room, and checks what it may do.

import { accept, type Random, refuse } from '../../engines/contract.js';
import { drawSecret } from '../../engines/games.js';
import type { RoomGame } from '../../engines/rooms/games.js';
import { isAway, seatOf } from '../../engines/rooms/members.js';
import type { Projection } from '../../engines/rooms/projection.js';
import { drawCode, parseRoomCode } from '../../engines/rooms/request.js';
import { resultsOf } from '../../engines/rooms/results.js';
import { hasStarted, type Person, type Room, type RoomResult } from '../../engines/rooms/room.js';
import type { RoomClient } from './client.js';
import type { RoomClock } from './clock.js';
import type { Directory } from './directory.js';
import type { RoomLimits } from './limits.js';
import type { LiveRoom } from './live-room.js';
import type { Registry } from './registry.js';
import { findRematch, openRematch, personOf } from './rematch.js';
import type { WrongCodes } from './wrong-codes.js';

export type RoomVisitor = {
  /** The fingerprint of the visitor's key. A guest has none. */
  readonly key?: string;
  readonly address: string;
  /** The name is read for each new seat, since settings can change it. */
  name(): string;
  /** Saves the games of a guest's seat, and may be given one twice. The room saves a key holder's games. */
  keepGames(games: readonly RoomGame[]): void;
};

export type VisitOptions = {
  readonly registry: Registry;
  readonly directory: Directory;
  readonly wrongCodes: WrongCodes;
  readonly clock: RoomClock;
  readonly limits: RoomLimits;
  readonly random: Random;
};

export type Visit = RoomClient & {
  /** Passes the games of this connection's guest seat in that room, if it has one, to `keepGames`. */
  collectGames(live: LiveRoom): void;
  /** Returns the code of the room in which this connection last moved. */
  lastCode(): string | undefined;
};

export function createVisit(visitor: RoomVisitor, options: VisitOptions): Visit {
  const { registry, directory, wrongCodes, clock, limits, random } = options;
  const { key, address } = visitor;
  const ownId = key ?? `guest:${random(2 ** 47).toString(36)}`;
  const caller = { who: key ?? `${address} ${visitor.name()}`, address };
  /** The visitor's own id, followed by those of the guests whose return codes they have given. */
  const ids = new Set([ownId]);
  let lastCode: string | undefined;

  const seatIn = (room: Room): number | undefined =>
    [...ids].map((id) => seatOf(room, id)).findLast((seat) => seat !== undefined);

  const newReturnCode = (room?: Room): string =>
    drawCode(random, (code) => room?.members.some(({ returnCode }) => returnCode === code) ?? false);

  const newcomer = (room?: Room): Person => ({
    id: ownId,
    name: visitor.name(),
    returnCode: key ? undefined : newReturnCode(room),
  });

  function collectGames(live: LiveRoom): void {
    const room = live.room();
    const seat = seatIn(room);
    if (seat !== undefined && room.members[seat]?.returnCode) visitor.keepGames(live.games(seat));
  }

  /** After too many wrong codes, right ones are refused too, or guessing would still work. One's own seat is not. */
  function find(text: string): RoomResult<LiveRoom> {
    const parsed = parseRoomCode(text);
    if (!parsed.ok) return parsed;
    const { code, returnCode } = parsed.value;
    const live = registry.find(code);
    const room = live?.room();
    if (live && room && !returnCode && seatIn(room) !== undefined) return accept(live);
    if (wrongCodes.areTooMany(caller)) return refuse('too-many-wrong-codes');
    const guest = returnCode && room?.members.find((member) => member.returnCode === returnCode);
    if (!live || (returnCode && !guest)) {
      wrongCodes.count(caller);
      if (registry.isUnreadable(code)) return refuse('room-unreadable');
      return refuse(live ? 'bad-return-code' : 'no-such-room');
    }
    if (guest) ids.add(guest.id);
    return accept(live);
  }

  const inRoom = <Value>(
    code: string,
    use: (live: LiveRoom, room: Room) => RoomResult<Value>,
  ): RoomResult<Value> => {
    const found = find(code);
    return found.ok ? use(found.value, found.value.room()) : found;
  };

  function look(live: LiveRoom, seat: number | undefined): RoomResult<Projection> {
    const room = live.room();
    if (room.ending && !hasStarted(room))
      return refuse(room.ending === 'expired' ? 'room-expired' : 'room-over');
    return accept(live.project(seat));
  }

  function enter(live: LiveRoom, person: Person, secret?: string): RoomResult<Projection> {
    const room = live.room();
    const seat = seatIn(room);
    const member = seat === undefined ? undefined : room.members[seat];
    if (member?.removed) return refuse('removed');
    collectGames(live);
    const isFullDuel = room.kind === 'duel' && room.members.length === 2 && !member;
    const isHere = member && !isAway(member) && !member.invited && secret === undefined;
    if (room.ending || isFullDuel || isHere) return look(live, seat);
    if (live.logLength() >= limits.movesPerRoom) return refuse('too-many-moves');
    const joined = live.play({ type: 'join', person: member ? personOf(member) : person, secret });
    return joined.ok ? accept(live.project(seatIn(joined.value))) : joined;
  }

  function rematch(live: LiveRoom, room: Room): RoomResult<Projection> {
    const seat = seatIn(room);
    const member = seat === undefined ? undefined : room.members[seat];
    if (!room.ending) return refuse('room-not-over');
    if (member?.removed) return refuse('removed');
    const existing = findRematch(room, registry);
    if (seat === undefined || !member) return existing ? look(existing, undefined) : refuse('no-rematch');
    const next = existing ? accept(existing) : openRematch(room, member, caller.who, clock.now(), registry);
    if (!next.ok) return next;
    const { code, members } = next.value.room();
    const isTaken = members.some(({ returnCode }) => returnCode && returnCode === member.returnCode);
    const returnCode = isTaken ? newReturnCode(next.value.room()) : member.returnCode;
    const entered = enter(next.value, { ...personOf(member), returnCode });
    if (entered.ok && !(member.wantsRematch && existing)) live.play({ type: 'rematch', seat, code });
    return entered;
  }

  return {
    open(request) {
      const secret = request.kind === 'duel' ? request.secret : undefined;
      const created = registry.create(request, caller.who, [{ type: 'join', person: newcomer(), secret }]);
      return created.ok ? accept(created.value.project(0)) : created;
    },
    join: (code, secret) => inRoom(code, (live, room) => enter(live, newcomer(room), secret)),
    watch: (code) => inRoom(code, (live) => look(live, undefined)),
    act: (code, action) =>
      inRoom(code, (live, room) => {
        const seat = seatIn(room);
        if (seat === undefined) return refuse('not-playing');
        if (live.logLength() >= limits.movesPerRoom) return refuse('too-many-moves');
        lastCode = room.code;
        const isDrawn = action.type === 'pick-secret' && action.secret === '' && room.kind === 'duel';
        const played = live.play({
          ...(isDrawn ? { ...action, secret: drawSecret(room.game, room.rules, random) } : action),
          seat,
        });
        return played.ok ? accept(live.project(seat)) : played;
      }),
    rematch: (code) => inRoom(code, rematch),
    results: (code) => inRoom(code, (_, room) => accept(resultsOf(room))),
    list: () => directory.list(ids),
    subscribe(code, role, listener) {
      const live = registry.find(code);
      return live?.subscribe(role === 'seated' ? seatIn(live.room()) : undefined, listener) ?? (() => {});
    },
    notes(code) {
      const live = registry.find(code);
      return live?.notes.get(seatIn(live.room()));
    },
    keepNotes(code, notes) {
      const live = registry.find(code);
      const seat = live && seatIn(live.room());
      if (seat !== undefined) live?.notes.set(seat, notes);
    },
    look(code, role) {
      const live = registry.find(code);
      return live?.project(role === 'seated' ? seatIn(live.room()) : undefined);
    },
    subscribeToList: (part, listener) => directory.subscribe(ids, part, listener),
    collectGames,
    lastCode: () => lastCode,
  };
}
