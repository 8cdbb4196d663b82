// In a race everyone has the round's secret, unless each player has been dealt secrets of their own.
import type { Random } from '../contract.js';
import { drawSecret, engineOf } from '../games.js';
import { seatOf } from './members.js';
import type { Race, Room, RoomMove } from './room.js';

/** Returns what a seat has to find in a round, which counts from 1. */
export const secretFor = (race: Race, round: number, seat: number): string =>
  (race.members[seat]?.secrets ?? race.secrets)[round - 1] ?? '';

/** Draws a secret that as few members as possible have in that round: nobody, while there are enough. */
function drawUnused({ game, rules, members }: Race, index: number, random: Random): string {
  const dealt = members.map(({ secrets }) => secrets?.[index]);
  const sinceReshuffle = dealt.slice(dealt.length - (dealt.length % engineOf(game).countSecrets(rules)));
  let secret = drawSecret(game, rules, random);
  while (sinceReshuffle.includes(secret)) secret = drawSecret(game, rules, random);
  return secret;
}

/** Adds a newcomer's own secrets to the move that seats them, so that the log replays without randomness. */
export function dealSecrets<Move extends RoomMove>(room: Room, move: Move, random: Random): Move {
  if (room.kind !== 'race' || !room.hasOwnSecrets || !('person' in move)) return move;
  if (seatOf(room, move.person.id) !== undefined) return move;
  const secrets = room.secrets.map((_, index) => drawUnused(room, index, random));
  return { ...move, person: { ...move.person, secrets } };
}
