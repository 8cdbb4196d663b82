import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { baseballEngine, type Clue, secretAt } from '../../../source/engines/baseball.js';
import { replay } from '../../../source/engines/game.js';
import { gamesOf } from '../../../source/engines/rooms/games.js';
import { replayRoom } from '../../../source/engines/rooms/play.js';
import { projectRoom } from '../../../source/engines/rooms/project.js';
import { runningRound } from '../../../source/engines/rooms/race.js';
import { resultsOf } from '../../../source/engines/rooms/results.js';
import type { Duel, Race, Room, RoomSetup, TimedMove } from '../../../source/engines/rooms/room.js';
import { type Played, playedRooms } from './random-play.js';

const seeded = { seed: 11, numRuns: 300 };

function replayed(setup: RoomSetup, log: readonly TimedMove[]): Room {
  const room = replayRoom(setup, log);
  if (!room.ok) throw new Error(`Move ${room.reason} is refused`);
  return room.value;
}

test('the log always gives the same room, as stored or without its ticks, and games that replay', () => {
  const property = fc.property(playedRooms, ({ setup, log, room }) => {
    expect(replayed(JSON.parse(JSON.stringify(setup)), JSON.parse(JSON.stringify(log)))).toEqual(room);
    expect(
      replayed(
        setup,
        log.filter(({ type }, index) => type !== 'tick' || index === log.length - 1),
      ),
    ).toEqual(room);
    for (const seat of room.members.keys()) {
      const games = gamesOf(room, seat).map(({ record }) => replay(record));
      const results =
        room.kind === 'duel'
          ? [room.sides[seat]?.game]
          : room.rounds.filter(({ endedAt }) => endedAt !== undefined).map(({ runs }) => runs[seat]);
      expect(games.map((game) => game.ok && game.value.state.outcome)).toEqual(
        results.flatMap((each) => each?.state.outcome ?? []),
      );
    }
  });
  fc.assert(property, seeded);
});

const secrets = Array.from({ length: 504 }, (_, index) => secretAt({ size: 3 }, index));

function gives(secret: string, clue: Clue): boolean {
  const details = clue.kind === 'updown' ? `:${clue.position}:${clue.number}` : '';
  const played = baseballEngine.play(
    baseballEngine.start({ size: 3 }, secret),
    clue.kind === 'guess' ? clue.guess : clue.kind + details,
  );
  return played.ok && JSON.stringify(played.value.clues.at(0)) === JSON.stringify(clue);
}

/** Another secret that fits the clues, if there is one, and a renaming of digits that keeps every reply. */
function twinOf(
  secret: string,
  clues: readonly Clue[] = [],
): { secret: string; rename(move: string): string } {
  const twin =
    secrets.findLast((each) => each !== secret && clues.every((clue) => gives(each, clue))) ?? secret;
  const [from, to] = [secret, twin].map((first) => [...new Set(`${first}123456789`)]) as [string[], string[]];
  const rename = (move: string) =>
    move.replace(/^\d+$/, (guess) => [...guess].map((digit) => to[from.indexOf(digit)]).join(''));
  return { secret: twin, rename };
}

type Swapped = { setup: RoomSetup; log: TimedMove[] };

function swapDuel({ setup, log }: Played, duel: Duel, viewer?: number): Swapped {
  if (duel.ending === 'played') return { setup, log };
  const twins = duel.sides.map(({ secret }, seat) =>
    secret && seat !== viewer
      ? twinOf(secret, viewer === undefined ? [] : duel.sides[viewer]?.game?.state.clues.slice())
      : undefined,
  );
  const lastGuess = log.findLast((move) => move.type === 'play' && duel.sides[move.seat]?.pending);
  const swap = (move: TimedMove): TimedMove => {
    if (move.type === 'pick-secret') return { ...move, secret: twins[move.seat]?.secret ?? move.secret };
    if (move.type !== 'play' || move.seat === viewer) return move;
    // A guess that waits for the other's is as hidden as a secret.
    if (move === lastGuess) return { ...move, move: twinOf(move.move).secret };
    return { ...move, move: twins[1 - move.seat]?.rename(move.move) ?? move.move };
  };
  return { setup, log: log.map(swap) };
}

const flip = (panes: string): string =>
  panes.replace(/^[UD]+$/, (all) => [...all].map((pane) => (pane === 'U' ? 'D' : 'U')).join(''));

function swapRace({ setup, log, before }: Played, race: Race, viewer?: number): Swapped {
  const round = runningRound(race);
  const own = viewer === undefined ? undefined : round?.runs[viewer];
  const isBridge = race.game === 'bridge';
  const seen = own && 'seen' in own.state ? own.state.seen : 0;
  const isHidden = (step: number): boolean => step >= seen && round?.revealed[step] === ' ';
  const twin =
    round && !isBridge
      ? twinOf(race.secrets[race.rounds.length - 1] ?? '', own?.state.clues.slice())
      : undefined;
  const swapSecret = (secret: string, index: number): string => {
    if (index >= race.rounds.length) return isBridge ? flip(secret) : twinOf(secret).secret;
    if (race.rounds[index] !== round) return secret;
    return twin?.secret ?? [...secret].map((pane, step) => (isHidden(step) ? flip(pane) : pane)).join('');
  };
  const swap = (move: TimedMove, index: number): TimedMove => {
    const { rounds } = before[index] as Race;
    if (move.type !== 'play' || move.seat === viewer || !round || rounds.length < race.rounds.length)
      return move;
    if (twin) return { ...move, move: twin.rename(move.move) };
    const state = rounds.at(-1)?.runs[move.seat]?.state;
    return isHidden(state && 'path' in state ? state.path.length : 0)
      ? { ...move, move: flip(move.move) }
      : move;
  };
  return { setup: { ...setup, secrets: race.secrets.map(swapSecret) } as RoomSetup, log: log.map(swap) };
}

test('nobody sees a change when a secret that they may not know is swapped for another that fits', () => {
  const swapsInPlay = { duel: 0, baseball: 0, bridge: 0 };
  const property = fc.property(playedRooms, (played) => {
    const { room } = played;
    for (const viewer of [undefined, ...room.members.keys()]) {
      const { setup, log } =
        room.kind === 'duel' ? swapDuel(played, room, viewer) : swapRace(played, room, viewer);
      const other = replayed(setup, log);
      deepStrictEqual(projectRoom(other, room.now)(viewer), projectRoom(room, room.now)(viewer));
      deepStrictEqual(resultsOf(other), resultsOf(room));
      const hasOtherMoves = log.some(
        (move, index) => move.type === 'play' && JSON.stringify(move) !== JSON.stringify(played.log[index]),
      );
      if (hasOtherMoves) swapsInPlay[room.kind === 'duel' ? 'duel' : room.game]++;
    }
  });
  fc.assert(property, seeded);
  // The property would also hold of rooms that never start.
  for (const count of Object.values(swapsInPlay)) expect(count).toBeGreaterThan(40);
});
