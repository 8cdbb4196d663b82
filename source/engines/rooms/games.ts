// The games that a room leaves in its players' histories.

import type { GameRecord } from '../game.js';
import { recordOf } from '../game.js';
import { sidesFrom } from './duel.js';
import { shownName } from './members.js';
import { gameId } from './projection.js';
import { runningRound } from './race.js';
import type { Duel, Race, Room } from './room.js';

export type RoomGame = { readonly record: GameRecord; readonly endedAt: number };

/** A game waits for the end of its round, as its record would give the secret away. A duel is one round. */
export function roundsOver(room: Room): number {
  if (room.kind === 'duel') return Number(room.ending === 'played');
  return room.rounds.length - Number(runningRound(room) !== undefined);
}

function duelGame(duel: Duel, seat: number): RoomGame | undefined {
  const [{ game }] = sidesFrom(duel, seat);
  if (!game) return undefined;
  const rival = { name: shownName(duel.members[1 - seat]), secret: game.rival.secret };
  const startedAt = duel.startedAt ?? duel.openedAt;
  const record = recordOf({ ...game, id: gameId(duel, 1, seat), mode: 'duel', rival, startedAt });
  return { record, endedAt: duel.movedAt };
}

function raceGame(race: Race, number: number, seat: number): RoomGame | undefined {
  const round = race.rounds[number - 1];
  const run = round?.runs[seat];
  if (!round || !run) return undefined;
  const [{ startedAt }, { ms = 0, ...game }] = [round, run];
  return {
    record: recordOf({ ...game, id: gameId(race, number, seat), startedAt }),
    endedAt: startedAt + ms,
  };
}

/** A seat's games in the rounds that are over, leaving out the first `skipped`. Times are the room's. */
export function gamesOf(room: Room, seat: number, skipped = 0): RoomGame[] {
  const numbers = Array.from({ length: roundsOver(room) - skipped }, (_, index) => skipped + index + 1);
  return numbers.flatMap(
    (number) => (room.kind === 'duel' ? duelGame(room, seat) : raceGame(room, number, seat)) ?? [],
  );
}
