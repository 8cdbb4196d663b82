// These are a room's results as `results --json` writes them. Fields may be added, but none may change.

import { moveFor } from '../baseball.js';
import type { Outcome } from '../contract.js';
import type { GameName } from '../games.js';
import { hasSolved } from '../versus.js';
import { outcomeOf, sidesFrom } from './duel.js';
import { playerSeats, shownName } from './members.js';
import { type Duel, type Race, type Room, type RoomStatus, type Round, statusOf } from './room.js';
import { ownMoves } from './run.js';
import { rank } from './standings.js';

type RoundResult = {
  readonly outcome: Outcome | 'playing' | 'absent';
  readonly attempts: number;
  readonly seconds: number;
  /** The moves are there only once the round is over. */
  readonly moves?: readonly string[];
};

type PlayerResult = {
  readonly place: number;
  readonly name: string;
  readonly solved: number;
  readonly attempts: number;
  readonly seconds: number;
  readonly rounds: readonly RoundResult[];
};

export type Results = {
  readonly code: string;
  readonly kind: Room['kind'];
  readonly status: RoomStatus;
  readonly game: GameName;
  readonly size: number;
  /** A race lists the secrets of its finished rounds. A finished duel lists what each seat picked. */
  readonly secrets: readonly string[];
  readonly standings: readonly PlayerResult[];
};

type Details = Pick<Results, 'secrets' | 'standings'>;

function roundResult({ runs, endedAt }: Round, seat: number): RoundResult {
  const run = runs[seat];
  return {
    outcome: run ? (run.state.outcome ?? 'playing') : 'absent',
    attempts: run?.state.attempts ?? 0,
    seconds: (run?.ms ?? 0) / 1000,
    moves: endedAt === undefined ? undefined : run ? ownMoves(run) : [],
  };
}

const raceDetails = (race: Race): Details => ({
  secrets: race.rounds.filter(({ endedAt }) => endedAt !== undefined).map(({ secret }) => secret),
  standings: rank(race).map(({ seat, place, solved, attempts, ms }) => ({
    place,
    name: shownName(race.members[seat]),
    solved,
    attempts,
    seconds: ms / 1000,
    rounds: race.rounds.map((round) => roundResult(round, seat)),
  })),
});

function duelResult(duel: Duel, seat: number): PlayerResult {
  const [own, other] = sidesFrom(duel, seat);
  const { startedAt, movedAt } = duel;
  const [state, outcome] = [own.game?.state, outcomeOf(own)];
  const attempts = state?.attempts ?? 0;
  const seconds = (movedAt - (startedAt ?? movedAt)) / 1000;
  const moves = outcome && state?.clues.slice().map(moveFor);
  return {
    place: outcomeOf(other) === 'won' ? 2 : 1,
    name: shownName(duel.members[seat]),
    solved: state && hasSolved(state) ? 1 : 0,
    attempts,
    seconds,
    rounds: startedAt === undefined ? [] : [{ outcome: outcome ?? 'playing', attempts, seconds, moves }],
  };
}

const duelDetails = (duel: Duel): Details => ({
  secrets: duel.ending === 'played' ? duel.sides.flatMap(({ secret }) => secret ?? []) : [],
  standings: playerSeats(duel)
    .map((seat) => duelResult(duel, seat))
    .sort((a, b) => a.place - b.place),
});

export function resultsOf(room: Room): Results {
  const { code, kind, game, rules } = room;
  const details = kind === 'duel' ? duelDetails(room) : raceDetails(room);
  return { code, kind, status: statusOf(room), game, size: rules.size, ...details };
}
