// The moves that a host makes in a room by itself: after a restart, and for its owner.
import { abandonDuel } from './duel.js';
import { isAway } from './members.js';
import { abandonRace } from './race.js';
import type { Room, RoomMove } from './room.js';

/** Says whether a `restart` move would change the room. */
export const needsRestart = ({ ending, members, policy }: Room): boolean =>
  !ending && !(members.every(isAway) && policy.waitsWhenEmpty);

/** Everyone who was here has been cut off. A room from before `waitsWhenEmpty` follows it from now on. */
export const restartRoom = (room: Room): Room => ({
  ...room,
  policy: { ...room.policy, waitsWhenEmpty: true },
  members: room.members.map((member) =>
    isAway(member) ? member : { ...member, awaySince: room.now, cutOff: true },
  ),
});

/** Ends a room as it stands. */
export function shutRoom(room: Room): Room {
  if (room.ending) return room;
  return room.kind === 'duel' ? abandonDuel(room) : abandonRace(room);
}

/** Returns the moves that bring a room into line with the keys that are blocked now. */
export function blockMoves({ kind, members, ending }: Room, blocked: ReadonlySet<string>): RoomMove[] {
  const moves = members.flatMap((member, seat): RoomMove[] => {
    const isBlocked = blocked.has(member.id);
    return isBlocked === Boolean(member.blocked) ? [] : [{ type: isBlocked ? 'block' : 'unblock', seat }];
  });
  const seat = members.findIndex(({ id }) => blocked.has(id));
  const hasOpponent = kind === 'duel' && !ending && members.some(({ id }) => !blocked.has(id));
  return seat >= 0 && hasOpponent ? [...moves, { type: 'forfeit', seat }] : moves;
}
