// What has happened in a room since it was last told. The clock alone is news only now and then.
import { bridgeMap } from '../../engines/bridge.js';
import type { DuelProjection, Projection, RaceProjection, Racer } from '../../engines/rooms/projection.js';
import { isPlaying, smallRace } from '../../machine/rooms/stage.js';
import { shortReply } from '../../text/format.js';
import type { Messages } from '../../text/index.js';
import { describeClue, joined } from '../../views/captions.js';
import {
  clock,
  describeFinish,
  describeOwnFinish,
  describeRematch,
  describeRoom,
  describeRoomEnd,
  describeSecret,
  joinCommand,
  nobodyIn,
  presenceOf,
  stopwatch,
} from '../../views/rooms/captions.js';
import { duellistsOf, nameOf, seeRoomBoard } from '../../views/rooms/seen.js';
import { tellGame } from '../games.js';
import { indent } from '../reports.js';

type Line = string | false | undefined;
type Present = { readonly seat: number; readonly name: string; readonly isAway: boolean };

/** The seconds left at which the time is told. */
const warnings = [60, 30, 10];

const presentIn = (room: Projection): Present[] =>
  room.kind === 'race' ? [...room.players] : room.players.map((player, seat) => ({ ...player, seat }));

function tellPresence(room: Projection, told: Projection | undefined, t: Messages): Line[] {
  const everyone = presentIn(room);
  if (!told) {
    const names = everyone.map((who) => presenceOf(who, t)).join(', ');
    return [names && `${t.rooms.players(everyone.length)}: ${names}`];
  }
  const before = new Map(presentIn(told).map((who) => [who.seat, who]));
  const words = t.rooms.told;
  const changes = everyone.map((who): Line => {
    const was = before.get(who.seat);
    before.delete(who.seat);
    if (who.seat === room.you?.seat || was?.isAway === who.isAway) return undefined;
    if (!was) return words.joined(nameOf(who, t));
    return (who.isAway ? words.away : words.back)(nameOf(who, t));
  });
  return [...changes, ...[...before.values()].map(({ name }) => words.gone(name))];
}

function tellOwnBoard(room: Projection, told: Projection | undefined, t: Messages): string[] {
  const [seen, known] = [seeRoomBoard(room, '', t), told && seeRoomBoard(told, '', t)];
  // As if an empty board had been told, since the room has a heading of its own.
  return seen
    ? [...tellGame(seen, known?.id === seen.id ? known : { ...seen, clues: [], attempts: 0 }, t)]
    : [];
}

function tellDuel(duel: DuelProjection, told: DuelProjection | undefined, t: Messages): Line[] {
  const secretIn = (room?: DuelProjection): string | undefined => room?.you && duellistsOf(room)[0]?.secret;
  const secret = secretIn(duel);
  const from = told?.players[0]?.replies.length ?? 0;
  const isEnding = duel.status === 'finished' && told?.status !== 'finished';
  // A watcher gets the digits at the end, and so every turn again.
  const watched = (duel.players[0]?.replies ?? []).flatMap((_, turn) =>
    duel.players.map((player) => {
      const [clue, reply] = [player.clues?.[turn], player.replies[turn]];
      const text = clue ? describeClue(clue, t) : reply && shortReply(reply);
      return (turn >= from || isEnding) && `${nameOf(player, t)} #${turn + 1} ${text}`;
    }),
  );
  const secrets = duel.players.map(
    (player) => player.secret && t.rooms.secretOf(nameOf(player, t), player.secret),
  );
  return [
    secret && !secretIn(told) && t.baseball.yours(secret),
    ...(duel.you ? tellOwnBoard(duel, told, t) : watched),
    ...(isEnding ? [...describeRoomEnd(duel, t), ...secrets] : []),
  ];
}

function tellOwnBridge(race: RaceProjection, told: RaceProjection | undefined, t: Messages): Line[] {
  const [game, known] = [race.you?.game, told?.you?.game];
  if (game?.game !== 'bridge') return [];
  if (known?.game === 'bridge' && known.path === game.path && known.attempts === game.attempts) return [];
  if (!game.fall) return game.path ? bridgeMap(game.path, false) : [];
  return [...bridgeMap(game.fall, true), t.rooms.fellBack(game.fall.length), t.bridge.attempt(game.attempts)];
}

function tellRacer(race: RaceProjection, racer: Racer, known: Racer['round'], t: Messages): Line[] {
  const { name, round } = racer;
  if (!round) return [];
  let attempt = 0;
  const marks = round.marks.map((mark) =>
    mark === 'chance' ? `${name}: ${t.rooms.told.chance}` : `${name} #${++attempt} ${shortReply(mark)}`,
  );
  const hasFallen = race.game === 'bridge' && round.attempts > (known?.attempts ?? 1);
  const hasStepped = round.step > 0 && (hasFallen || round.step !== known?.step);
  return [
    ...marks.slice(known?.marks.length),
    hasFallen && `${name}: ${t.rooms.outcomes.fell}`,
    hasStepped && `${name}: ${t.rooms.told.step(round.step, race.size)}`,
  ];
}

function tellRivals(race: RaceProjection, told: RaceProjection | undefined, t: Messages): Line[] {
  const known = new Map(told?.players.map(({ seat, round }) => [seat, round]));
  const isFollowing = !isPlaying(race) || race.players.length <= smallRace;
  const lines = race.players.flatMap((racer) => {
    const finish = !known.get(racer.seat)?.outcome && describeFinish(race, racer, t);
    const isTold = isFollowing && racer.seat !== race.you?.seat;
    return [
      ...(isTold ? tellRacer(race, racer, known.get(racer.seat), t) : []),
      finish && `${racer.name}: ${finish}`,
    ];
  });
  const isCounted = race.secondsLeft !== undefined && race.done !== (told?.done ?? 0);
  return [...lines, isCounted && t.rooms.done(race.done, race.players.length)];
}

function tellRecap(race: RaceProjection, t: Messages): Line[] {
  const { recap, game, players } = race;
  if (!recap) return [];
  const { winner } = recap;
  const { columns } = t.rooms;
  const standings = players.map((racer) => {
    const solved = `${game === 'bridge' ? columns.crossed : columns.solved} ${racer.solved}`;
    const score = joined(
      solved,
      game === 'baseball' && t.games.attempts(racer.attempts),
      stopwatch(racer.ms),
    );
    return indent(`${racer.place}. ${presenceOf(racer, t)}: ${score}`);
  });
  return [
    t.rooms.roundOver(race.round),
    describeSecret(race, recap.secret, t),
    winner ? t.rooms.best(winner.name) : nobodyIn(race, t),
    ...(winner?.clues ?? []).map((clue) => indent(describeClue(clue, t))),
    t.rooms.standings,
    ...standings,
  ];
}

function tellRace(race: RaceProjection, before: RaceProjection | undefined, t: Messages): Line[] {
  const { round, secondsLeft } = race;
  const told = before?.round === round ? before : undefined;
  const timeLeft = secondsLeft !== undefined && t.rooms.timeLeft(clock(secondsLeft));
  const isWarned = warnings.some((at) => at < (told?.secondsLeft ?? 0) && at >= (secondsLeft ?? Infinity));
  const isEnding = race.status === 'finished' && before?.status !== 'finished';
  // In baseball the winning guess has had its "correct" already.
  const hasEndedOwn =
    !told?.you?.game?.outcome && (race.game === 'bridge' || race.you?.game?.outcome !== 'won');
  const broken = [...race.broken].map(
    (pane, step) => pane !== ' ' && pane !== told?.broken[step] && t.rooms.broken(step + 1, pane),
  );
  return [
    round > 0 && !told && joined(t.rooms.round(round, race.rounds), timeLeft),
    ...tellOwnBoard(race, told, t),
    ...tellOwnBridge(race, told, t),
    hasEndedOwn && describeOwnFinish(race, t),
    ...(told || timeLeft ? [...broken, ...tellRivals(race, told, t)] : []),
    isWarned && timeLeft,
    ...(told?.recap ? [] : tellRecap(race, t)),
    ...(isEnding ? [round > 0 && t.rooms.raceOver, ...describeRoomEnd(race, t)] : []),
    isEnding && round > 0 && t.rooms.takeHome(race.code),
  ];
}

/** What `room` adds to `earlier`, if that is a sight of the same room. Otherwise, the room so far. */
export function tellRoom(room: Projection, earlier: Projection | undefined, t: Messages): string[] {
  if (room === earlier) return [];
  const told = earlier?.code === room.code ? earlier : undefined;
  const isAbsorbed = told && isPlaying(room) && room.players.length > smallRace;
  const lines = [
    ...(told ? [] : [describeRoom(room, t), joinCommand(room.code)]),
    ...(isAbsorbed ? [] : tellPresence(room, told, t)),
    ...(room.kind === 'duel'
      ? tellDuel(room, told?.kind === 'duel' ? told : undefined, t)
      : tellRace(room, told?.kind === 'race' ? told : undefined, t)),
    room.rematch.length !== told?.rematch.length && describeRematch(room, t),
  ];
  return lines.filter((line) => typeof line === 'string' && line !== '') as string[];
}
