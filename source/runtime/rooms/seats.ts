// Who one connection is in each room. A return code gives a guest's seat in its own room, and nowhere else.
import type { Random } from '../../engines/contract.js';
import type { RoomGame } from '../../engines/rooms/games.js';
import { lostSeatsOf, type NamedSeat, seatOf } from '../../engines/rooms/members.js';
import type { Projection } from '../../engines/rooms/projection.js';
import { drawCode } from '../../engines/rooms/request.js';
import type { Member, Person, Room } from '../../engines/rooms/room.js';
import type { Caller } from './limits.js';
import type { LiveRoom } from './live-room.js';

export type RoomVisitor = {
  /** The fingerprint of the visitor's key. A guest has none. */
  readonly key?: string;
  readonly address: string;
  /** The name is read for each new seat, since settings can change it. */
  name(): string;
  /** Saves the games of a guest's seat, and may be given one twice. The room saves a key holder's games. */
  keepGames(games: readonly RoomGame[]): void;
};

export type Seats = {
  readonly key?: string;
  readonly caller: Caller;
  /** Returns the seats of absent guests that may be this guest's. */
  lostSeatsIn(room: Room): NamedSeat[];
  seatIn(room: Room): number | undefined;
  /** Returns the visitor as someone who is about to take a new seat. */
  newcomer(room?: Room): Person;
  /** Makes a member's seat this connection's too, and tells every other connection that has it. */
  claim(live: LiveRoom, member: Pick<Member, 'id'>): void;
  /** Hears that another connection has claimed a seat. */
  onClaimed(live: LiveRoom, seat: number | undefined): void;
  /** Returns the projection for a seat or for a watcher, with what only this connection needs to know. */
  project(live: LiveRoom, seat: number | undefined): Projection;
  /** Says whether this connection has been shown a seat of its own in that room. */
  hasSatIn(code: string): boolean;
  /** Passes the games of this connection's guest seat in that room, if it has one, to `keepGames`. */
  collectGames(live: LiveRoom): void;
};

/** Draws a return code that none of these people has. */
export const drawReturnCode = (random: Random, people: readonly Person[]): string =>
  drawCode(random, (code) => people.some(({ returnCode }) => returnCode === code));

export function createSeats(visitor: RoomVisitor, connections: ReadonlySet<Seats>, random: Random): Seats {
  const { key, address } = visitor;
  const ownId = key ?? `guest:${random(2 ** 47).toString(36)}`;
  /** The id of the guest whose seat this connection has claimed, by the room's code. */
  const claims = new Map<string, string>();
  /** For each room in which this connection has sat, how often another one has claimed its seat. */
  const otherClaims = new Map<string, number>();

  const idIn = ({ code }: Room): string => claims.get(code) ?? ownId;
  const seatIn = (room: Room): number | undefined => seatOf(room, idIn(room));

  const seats: Seats = {
    key,
    caller: { who: key ?? `${address} ${visitor.name()}`, address },
    seatIn,
    lostSeatsIn: (room) => (key ? [] : lostSeatsOf(room, visitor.name())),
    newcomer: (room) => ({
      id: ownId,
      name: visitor.name(),
      returnCode: key ? undefined : drawReturnCode(random, room?.members ?? []),
    }),
    claim(live, { id }) {
      const room = live.room();
      if (idIn(room) === id) return;
      claims.set(room.code, id);
      for (const other of connections) if (other !== seats) other.onClaimed(live, seatIn(room));
    },
    onClaimed(live, seat) {
      const room = live.room();
      const count = otherClaims.get(room.code);
      if (count === undefined || seat === undefined || seat !== seatIn(room)) return;
      otherClaims.set(room.code, count + 1);
      live.resend(seat);
    },
    project(live, seat) {
      const room = live.project(seat);
      if (!room.you) return room;
      const count = otherClaims.get(room.code) ?? 0;
      otherClaims.set(room.code, count);
      return count > 0 ? { ...room, otherClaims: count } : room;
    },
    hasSatIn: (code) => otherClaims.has(code),
    collectGames(live) {
      const room = live.room();
      const seat = seatIn(room);
      if (seat !== undefined && room.members[seat]?.returnCode) visitor.keepGames(live.games(seat));
    },
  };
  return seats;
}
