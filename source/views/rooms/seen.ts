// A viewer's own game in a room, in the shapes that every other game is drawn from.
import type { Duellist, DuelProjection, Projection, RaceProjection } from '../../engines/rooms/projection.js';
import type { SeenBoard, SeenBridge } from '../../machine/seen.js';
import type { Messages } from '../../text/index.js';

/** The host's owner may have blocked them, which leaves no name. */
export const nameOf = (who: { name: string } | undefined, t: Messages): string =>
  who?.name || t.rooms.someone;

/** The viewer first, and for a watcher the first seat. */
export function duellistsOf({ players, you }: DuelProjection): [Duellist | undefined, Duellist | undefined] {
  const seat = you?.seat ?? 0;
  return [players[seat], players[1 - seat]];
}

const common = ({ code, size, kind }: Projection, round: number) =>
  ({ id: `${code} ${round}`, size, mode: kind, assisted: false }) as const;

export function seeRoomBoard(room: Projection, notes: string, t: Messages): SeenBoard | undefined {
  if (room.kind === 'race') {
    const game = room.you?.game;
    return game?.game === 'baseball'
      ? { ...common(room, room.round), ...game, notes, secret: room.recap?.secret }
      : undefined;
  }
  const [own, other] = duellistsOf(room);
  if (!room.you || !own?.secret || !other?.hasSecret) return undefined;
  const clues = own.clues ?? [];
  return {
    ...common(room, 1),
    game: 'baseball',
    clues,
    notes,
    attempts: clues.length,
    outcome: own.outcome,
    secret: other.secret,
    rival: { name: nameOf(other, t), seeks: own.secret, clues: other.clues ?? [] },
  };
}

/** After a fall this is the attempt that ended in it, until the next step. */
export function seeRoomBridge(race: RaceProjection): SeenBridge | undefined {
  const game = race.you?.game;
  if (game?.game !== 'bridge') return undefined;
  const { fall, path } = game;
  const walked = { path: fall ?? path, fallen: fall !== undefined, secret: race.recap?.secret };
  return {
    ...common(race, race.round),
    ...game,
    ...walked,
    turns: [],
    footprints: '',
    ahead: '',
    broken: race.broken,
  };
}
