import type { Projection } from '../../engines/rooms/projection.js';

/** Returns the names of everyone whom a room's screens may mention. */
export function namesIn(room: Projection): string[] {
  const others = room.kind === 'race' ? [room.organiser, ...(room.you?.removed ?? [])] : [];
  return [...room.players, ...others].map(({ name }) => name);
}

/** Returns the room as it is drawn, with each name replaced by what `shorten` makes of it. */
export function withNames(room: Projection, shorten: (name: string) => string): Projection {
  const rename = <Who extends { readonly name: string }>(who: Who): Who => ({
    ...who,
    name: shorten(who.name),
  });
  const rematch = room.rematch.map(shorten);
  if (room.kind === 'duel') {
    return { ...room, rematch, players: room.players.map(rename), you: room.you && rename(room.you) };
  }
  const { players, organiser, standIn, recap, you } = room;
  return {
    ...room,
    rematch,
    players: players.map(rename),
    organiser: rename(organiser),
    standIn: standIn && shorten(standIn),
    recap: recap?.winner ? { ...recap, winner: rename(recap.winner) } : recap,
    you: you && { ...rename(you), removed: you.removed.map(rename) },
  };
}
