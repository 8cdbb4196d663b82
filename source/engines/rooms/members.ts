// Who is in a room, and in what role.
import { type Member, organiserSeat, type Person, type Race, type Room } from './room.js';

export function seatOf({ members }: Room, id: string): number | undefined {
  const seat = members.findIndex((member) => member.id === id);
  return seat < 0 ? undefined : seat;
}

/** Whether the seat is on the room's boards. */
export function isPlayer(room: Room, seat: number): boolean {
  const member = room.members[seat];
  if (!member || member.removed || member.blocked || member.invited) return false;
  return room.kind === 'duel' || seat !== organiserSeat || room.organiserPlays;
}

export function playerSeats(room: Room): number[] {
  return room.members.map((_, seat) => seat).filter((seat) => isPlayer(room, seat));
}

export const isAway = (member: Member): boolean => member.awaySince !== undefined;

/** Empty for a seat that is not taken, or whose key is blocked. */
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

/** When a player may begin to start rounds, if the organiser stays away. */
export const standInTime = ({ members, policy }: Race): number =>
  (members[organiserSeat]?.awaySince ?? Infinity) + policy.standInMs;

/** The seat that may start rounds in the organiser's place: the earliest of the players who are here. */
export function standInSeat(race: Race): number | undefined {
  if (race.ending || race.now < standInTime(race)) return undefined;
  const seat = race.members.findIndex((member, each) => isPlayer(race, each) && !isAway(member));
  return seat < 0 ? undefined : seat;
}
