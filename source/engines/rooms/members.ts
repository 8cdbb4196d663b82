// This file says who is in a room, and in what role.
import { type Member, organiserSeat, type Person, type Race, type Room } from './room.js';

export function seatOf({ members }: Room, id: string): number | undefined {
  const seat = members.findIndex((member) => member.id === id);
  return seat < 0 ? undefined : seat;
}

/** Whether the seat plays, and so appears in the standings. */
export function isPlayer(room: Room, seat: number): boolean {
  const member = room.members[seat];
  if (!member || member.removed || member.blocked || member.invited) return false;
  return room.kind === 'duel' || seat !== organiserSeat || room.organiserPlays;
}

export const playerSeats = (room: Room): number[] =>
  [...room.members.keys()].filter((seat) => isPlayer(room, seat));

export const isAway = (member: Member | undefined): boolean => member?.awaySince !== undefined;

export const isPresentPlayer = (room: Room, seat: number): boolean =>
  isPlayer(room, seat) && !isAway(room.members[seat]);

/** The name is empty if the seat is not taken, or its key is blocked. */
export const shownName = (member: Member | undefined): string =>
  member && !member.blocked ? member.name : '';

export function addMember<Kind extends Room>(room: Kind, person: Person & Partial<Member>): Kind {
  const taken = new Set(room.members.map(({ name }) => name));
  let { name } = person;
  for (let count = 2; taken.has(name); count++) name = `${person.name} ${count}`;
  return { ...room, members: [...room.members, { ...person, name }] };
}

export function changeMember<Kind extends Room>(room: Kind, seat: number, changes: Partial<Member>): Kind {
  const member = room.members[seat];
  return member ? { ...room, members: room.members.with(seat, { ...member, ...changes }) } : room;
}

/** Returns the time from which a player may start rounds, if the organiser stays away. */
export const standInTime = ({ members, policy }: Race): number =>
  (members[organiserSeat]?.awaySince ?? Infinity) + policy.standInMs;

/** Returns the seat that may start rounds for an absent organiser: the first player who is present. */
export function standInSeat(race: Race): number | undefined {
  if (race.ending || race.now < standInTime(race)) return undefined;
  return [...race.members.keys()].find((seat) => isPresentPlayer(race, seat));
}
