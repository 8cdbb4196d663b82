// Random logs for the property tests.
import fc from 'fast-check';
import { secretAt } from '../../../source/engines/baseball.js';
import { openRoom, playRoomMove } from '../../../source/engines/rooms/play.js';
import type { Room, RoomMove, RoomSetup, TimedMove } from '../../../source/engines/rooms/room.js';
import { day, duelSetup, policy, raceSetup } from './helpers.js';

const secret = fc.nat(503).map((index) => secretAt({ size: 3 }, index));
const bridge = fc.string({ unit: fc.constantFrom('U', 'D'), minLength: 5, maxLength: 5 });
const race = (game: 'baseball' | 'bridge', size: number, each: fc.Arbitrary<string>) =>
  fc.record({ secrets: fc.array(each, { minLength: 1, maxLength: 3 }), organiserPlays: fc.boolean() }).map(
    (chosen): RoomSetup => ({
      ...raceSetup,
      ...chosen,
      game,
      rules: { size },
      policy: { ...policy, seats: 4 },
    }),
  );

const setups = fc.oneof(fc.constant(duelSetup), race('baseball', 3, secret), race('bridge', 5, bridge));

type Dice = { readonly kind: number; readonly who: number; readonly value: number; readonly ms: number };

/** Evenly spread: fast-check would favour small numbers, and few rooms would get under way. */
const dice = fc.noBias(
  fc.record({
    kind: fc.nat(99),
    who: fc.nat(59),
    value: fc.nat(503),
    ms: fc.oneof(
      { arbitrary: fc.nat(3000), weight: 600 },
      { arbitrary: fc.constantFrom(30_000, 120_000), weight: 12 },
      { arbitrary: fc.constantFrom(day, 7 * day), weight: 1 },
    ),
  }),
);

function gameMove(room: Room, seat: number, value: number): string {
  if (value % 101 === 0) return 'giveup';
  const run = room.kind === 'race' ? room.rounds.at(-1)?.runs[seat]?.state : undefined;
  if (run && 'path' in run)
    return value % 4 ? run.secret.charAt(run.path.length) : 'UD'.charAt(value % 8 ? 0 : 1);
  const sought = room.kind === 'duel' ? room.sides[1 - seat]?.secret : run?.secret;
  if (value % 23 === 0 && sought) return sought;
  return value % 11
    ? secretAt({ size: 3 }, value)
    : (['sum', 'updown:2:5', 'reveal:1', '112'][value % 4] ?? '');
}

function moveOf(room: Room, { kind, who, value }: Dice): RoomMove {
  const seat = who % Math.max(1, room.members.length);
  if (kind < 14) return { type: 'join', person: { id: `${who % 6}`, name: `p${who % 3}` } };
  if (kind < 26) {
    if (room.kind === 'duel') return { type: 'pick-secret', seat, secret: secretAt({ size: 3 }, value) };
    return { type: 'start-round', seat: value % 2 ? 0 : seat };
  }
  if (kind < 38) return { type: value % 2 ? 'away' : 'back', seat };
  if (kind < 42) return { type: value % 2 ? 'remove' : 'let-back', seat: 0, player: seat };
  if (kind < 44) return { type: value % 3 ? 'unblock' : 'block', seat };
  if (kind < 46)
    return { type: (['close', 'reopen', 'reopen', 'end-round'] as const)[value % 4] ?? 'cancel', seat: 0 };
  return kind < 52 ? { type: 'tick' } : { type: 'play', seat, move: gameMove(room, seat, value) };
}

/** `before[n]` is the room in which `log[n]` was played. Refused moves are left out, as a host leaves them. */
export type Played = { setup: RoomSetup; log: TimedMove[]; before: Room[]; room: Room };

export const playedRooms = fc
  .tuple(setups, fc.array(dice, { minLength: 25, maxLength: 70, size: 'max' }))
  .map(([setup, rolls]): Played => {
    const played: Played = { setup, log: [], before: [], room: openRoom(setup) };
    let at = 0;
    for (const roll of rolls) {
      at += roll.ms;
      const move = { ...moveOf(played.room, roll), at };
      const next = playRoomMove(played.room, move);
      if (!next.ok) continue;
      played.log.push(move);
      played.before.push(played.room);
      played.room = next.value;
    }
    return played;
  });
