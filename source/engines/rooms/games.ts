// The games that a room leaves in its players' histories.
import type { GameRecord } from '../game.js';
import { rivalPrefix } from '../versus.js';
import { sidesFrom } from './duel.js';
import { abandoned, timeout } from './endings.js';
import { shownName } from './members.js';
import { gameId } from './projection.js';
import { runningRound } from './race.js';
import type { Duel, Race, Room, Side } from './room.js';

export type RoomGame = { readonly record: GameRecord; readonly endedAt: number };

/** A game waits for the end of its round, as its record would give the secret away. A duel is one round. */
export function roundsOver(room: Room): number {
  if (room.kind === 'duel') return Number(room.ending === 'played');
  return room.rounds.length - Number(runningRound(room) !== undefined);
}

function lastMoves({ decidedBy }: Duel, { outcome }: Side): string[] {
  if (decidedBy === 'guess') return [];
  if (outcome === 'drawn') return [abandoned];
  const move = decidedBy === 'time' ? timeout : 'giveup';
  return [outcome === 'won' ? rivalPrefix + move : move];
}

const unaided = { assisted: false, notes: '' };

function duelGame(duel: Duel, seat: number): RoomGame | undefined {
  const [own, other] = sidesFrom(duel, seat);
  if (!own.secret || !other.secret) return undefined;
  const turns = own.clues.flatMap(({ guess }, turn) => [guess, rivalPrefix + other.clues[turn]?.guess]);
  const record: GameRecord = {
    ...unaided,
    id: gameId(duel, 1, seat),
    game: 'baseball',
    mode: 'duel',
    secret: other.secret,
    rival: { name: shownName(duel.members[1 - seat]), secret: own.secret },
    moves: [...turns, ...lastMoves(duel, own)],
    startedAt: duel.startedAt ?? duel.openedAt,
  };
  return { record, endedAt: duel.movedAt };
}

function raceGame(race: Race, number: number, seat: number): RoomGame | undefined {
  const round = race.rounds[number - 1];
  const run = round?.runs[seat];
  if (!round || !run) return undefined;
  const { secret, startedAt } = round;
  const moves = run.outcome === 'lost' ? [...run.moves, timeout] : run.moves;
  const id = gameId(race, number, seat);
  const record: GameRecord = { ...unaided, id, game: race.game, mode: 'race', secret, moves, startedAt };
  return { record, endedAt: startedAt + (run.ms ?? 0) };
}

/** A seat's games in the rounds that are over, leaving out the first `skipped`. Times are the room's. */
export function gamesOf(room: Room, seat: number, skipped = 0): RoomGame[] {
  const numbers = Array.from({ length: roundsOver(room) - skipped }, (_, index) => skipped + index + 1);
  return numbers.flatMap(
    (number) => (room.kind === 'duel' ? duelGame(room, seat) : raceGame(room, number, seat)) ?? [],
  );
}
