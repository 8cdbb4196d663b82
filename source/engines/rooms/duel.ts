// A duel is versus against a person. Each seat has its own game, in which the other seat is the rival.

import { isChanceMove, parseGuess } from '../baseball.js';
import { accept, type Outcome, refuse } from '../contract.js';
import { beginGame, playMoves, type VersusGame } from '../game.js';
import { rivalPrefix } from '../versus.js';
import { abandoned, timeout } from './endings.js';
import { addMember } from './members.js';
import type { Duel, DuelSetup, Person, RoomAction, RoomResult, Side } from './room.js';
import { blankRecord } from './run.js';

export const openDuel = (setup: DuelSetup): Duel => ({
  ...setup,
  now: setup.openedAt,
  movedAt: setup.openedAt,
  members: [],
  sides: [{}, {}],
});

/** Returns the seat's own side, then its opponent's. */
export const sidesFrom = ({ sides: [first, second] }: Duel, seat: number): [own: Side, other: Side] =>
  seat === 0 ? [first, second] : [second, first];

const withSides = (duel: Duel, seat: number, own: Side, other: Side): Duel => ({
  ...duel,
  movedAt: duel.now,
  sides: seat === 0 ? [own, other] : [other, own],
});

export const outcomeOf = ({ game }: Side): Outcome | undefined => game?.state.outcome;

/** Plays moves in both games, which end together. Any pending guess is dropped. */
function playBoth(
  duel: Duel,
  seat: number,
  ownMoves: string[],
  otherMoves: string[],
  decidedBy: Duel['decidedBy'],
): Duel {
  function play({ secret, game }: Side, moves: string[]): Side {
    const played = game && playMoves(game, moves);
    if (!played?.ok) throw new Error(`A duel cannot play ${moves}`);
    return { secret, game: played.value };
  }
  const [own, other] = sidesFrom(duel, seat);
  const next = withSides(duel, seat, play(own, ownMoves), play(other, otherMoves));
  return outcomeOf(next.sides[0]) ? { ...next, ending: 'played', decidedBy } : next;
}

function startSide({ game, rules }: Duel, picked: string, sought: string): Side {
  const rival = { name: '', secret: picked };
  const started = beginGame({ ...blankRecord, game, rules, secret: sought, mode: 'duel', rival });
  return { secret: picked, game: started as VersusGame };
}

export function pickSecret(duel: Duel, seat: number, text: string): RoomResult<Duel> {
  const [own, other] = sidesFrom(duel, seat);
  if (own.secret) return refuse('secret-picked');
  const picked = parseGuess(text, duel.rules);
  if (!picked.ok) return picked;
  if (!other.secret) return accept(withSides(duel, seat, { secret: picked.value }, other));
  const ownSide = startSide(duel, picked.value, other.secret);
  const otherSide = startSide(duel, other.secret, picked.value);
  return accept({ ...withSides(duel, seat, ownSide, otherSide), startedAt: duel.now });
}

export const joinDuel = (duel: Duel, person: Person): RoomResult<Duel> =>
  duel.members.length < 2 ? accept({ ...addMember(duel, person), movedAt: duel.now }) : refuse('room-full');

function guess(duel: Duel, seat: number, move: string): RoomResult<Duel> {
  const [own, other] = sidesFrom(duel, seat);
  if (isChanceMove(move)) return refuse('no-chances');
  if (!own.game) return refuse('not-started');
  if (own.pending) return refuse('already-guessed');
  if (own.game.state.attempts >= duel.policy.movesPerGame) return refuse('too-many-moves');
  const parsed = parseGuess(move, duel.rules);
  if (!parsed.ok) return parsed;
  if (!other.pending) return accept(withSides(duel, seat, { ...own, pending: parsed.value }, other));

  const [mine, theirs] = [parsed.value, other.pending];
  return accept(playBoth(duel, seat, [mine, rivalPrefix + theirs], [theirs, rivalPrefix + mine], 'guess'));
}

export function resign(duel: Duel, seat: number): Duel {
  if (duel.startedAt === undefined) return { ...duel, ending: 'cancelled' };
  return playBoth(duel, seat, ['giveup'], [`${rivalPrefix}giveup`], 'resignation');
}

export function actInDuel(duel: Duel, seat: number, action: RoomAction): RoomResult<Duel> {
  switch (action.type) {
    case 'pick-secret':
      return pickSecret(duel, seat, action.secret);
    case 'play':
      return action.move === 'giveup' ? accept(resign(duel, seat)) : guess(duel, seat, action.move);
    case 'cancel':
      return duel.startedAt === undefined ? accept(resign(duel, seat)) : refuse('already-started');
    default:
      return refuse('not-organiser');
  }
}

export const duelDeadline = ({ startedAt, movedAt, policy }: Duel): number =>
  movedAt + (startedAt === undefined ? policy.waitMs : policy.duelMs);

/** Ends a duel that ran out of time. A player who has guessed this turn wins; otherwise it is a draw. */
export function expireDuel(duel: Duel): Duel {
  if (duel.startedAt === undefined) return { ...duel, ending: 'expired' };
  const waiting = duel.sides.findIndex(({ pending }) => pending !== undefined);
  if (waiting < 0) return playBoth(duel, 0, [abandoned], [abandoned], 'time');
  return playBoth(duel, waiting, [rivalPrefix + timeout], [timeout], 'time');
}

/** Ends a duel that its host has shut. If it had started, it is a draw. */
export const abandonDuel = (duel: Duel): Duel =>
  duel.startedAt === undefined
    ? { ...duel, ending: 'cancelled' }
    : playBoth(duel, 0, [abandoned], [abandoned], 'host');
