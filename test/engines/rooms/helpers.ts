import { openRoom, playRoomMove } from '../../../source/engines/rooms/play.js';
import { projectRoom } from '../../../source/engines/rooms/project.js';
import type { DuelProjection, RaceProjection } from '../../../source/engines/rooms/projection.js';
import { resultsOf } from '../../../source/engines/rooms/results.js';
import type {
  DuelSetup,
  RaceSetup,
  RoomAction,
  RoomMove,
  RoomSetup,
} from '../../../source/engines/rooms/room.js';
import { roomLimits } from '../../../source/runtime/rooms/limits.js';

export const { policy } = roomLimits;
export const day = 86_400_000;

const common = {
  code: 'KMTR',
  game: 'baseball',
  rules: { size: 3 },
  isPrivate: false,
  policy,
  openedAt: 0,
} as const;
export const duelSetup: DuelSetup = { ...common, kind: 'duel' };
export const raceSetup: RaceSetup = {
  ...common,
  kind: 'race',
  secrets: ['713', '245'],
  seconds: 180,
  organiserPlays: false,
};

/** A room and its clock. Each move gives the reason if it is refused. */
function roomWith<Seen>(setup: RoomSetup) {
  let room = openRoom(setup);
  let at = 0;
  function move(made: RoomMove): string | undefined {
    const played = playRoomMove(room, { ...made, at });
    if (!played.ok) return played.reason;
    room = played.value;
    return undefined;
  }
  const act = (seat: number, action: RoomAction) => move({ ...action, seat });
  return {
    move,
    act,
    room: () => room,
    join: (id: string, secret?: string) => move({ type: 'join', person: { id, name: id }, secret }),
    play: (seat: number, ...moves: string[]) =>
      moves.map((each) => act(seat, { type: 'play', move: each })).at(-1),
    wait(ms: number) {
      at += ms;
      move({ type: 'tick' });
    },
    seenBy: (seat?: number) => projectRoom(room, at)(seat) as Seen,
    results: () => resultsOf(room),
  };
}

export const newDuel = () => roomWith<DuelProjection>(duelSetup);

/** Ann's secret is 123 and Bob's 456. */
export function startedDuel() {
  const duel = newDuel();
  duel.join('ann', '123');
  duel.join('bob', '456');
  return duel;
}

/** The teacher has seat 0, and the players follow from 1. */
export function newRace(players: readonly string[], changes: Partial<RaceSetup> = {}) {
  const race = roomWith<RaceProjection>({ ...raceSetup, ...changes });
  for (const name of ['teacher', ...players]) race.join(name);
  return { ...race, start: (seat = 0) => race.act(seat, { type: 'start-round' }) };
}
