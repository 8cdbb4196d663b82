// Two people, each guessing the other's secret, a turn at a time.
import { isChanceMove, parseGuess, score } from '../baseball.js';
import { accept, type Outcome, refuse } from '../contract.js';
import { addMember } from './members.js';
import type { Duel, DuelSetup, Person, RoomAction, RoomResult, Side } from './room.js';

export const openDuel = (setup: DuelSetup): Duel => ({
  ...setup,
  now: setup.openedAt,
  movedAt: setup.openedAt,
  members: [],
  sides: [{ clues: [] }, { clues: [] }],
});

/** The seat's own side, then the other. */
export const sidesFrom = ({ sides: [first, second] }: Duel, seat: number): [own: Side, other: Side] =>
  seat === 0 ? [first, second] : [second, first];

const withSides = (duel: Duel, seat: number, own: Side, other: Side): Duel => ({
  ...duel,
  movedAt: duel.now,
  sides: seat === 0 ? [own, other] : [other, own],
});

function outcomeOf(isAhead: boolean, isOtherAhead: boolean): Outcome {
  if (isAhead === isOtherAhead) return 'drawn';
  return isAhead ? 'won' : 'lost';
}

/** Ends the duel in favour of the side that `isAhead`, or in a draw. A guess without a reply is dropped. */
function decide(duel: Duel, decidedBy: Duel['decidedBy'], isAhead: (side: Side) => boolean): Duel {
  const end = (own: Side, other: Side): Side => ({
    ...own,
    pending: undefined,
    outcome: own.outcome ?? outcomeOf(isAhead(own), isAhead(other)),
  });
  const [first, second] = duel.sides;
  return { ...withSides(duel, 0, end(first, second), end(second, first)), ending: 'played', decidedBy };
}

export const hasSolved = ({ clues }: Side): boolean =>
  clues.slice(-1).some(({ guess, reply }) => reply.strikes === guess.length);

export function pickSecret(duel: Duel, seat: number, text: string): RoomResult<Duel> {
  const [own, other] = sidesFrom(duel, seat);
  if (own.secret) return refuse('secret-picked');
  const secret = parseGuess(text, duel.size);
  if (!secret.ok) return secret;
  const picked = withSides(duel, seat, { ...own, secret: secret.value }, other);
  return accept(other.secret ? { ...picked, startedAt: duel.now } : picked);
}

export const joinDuel = (duel: Duel, person: Person): RoomResult<Duel> =>
  duel.members.length < 2 ? accept({ ...addMember(duel, person), movedAt: duel.now }) : refuse('room-full');

function answered(side: Side, guess: string, secret: string): Side {
  const clues = [...side.clues, { kind: 'guess' as const, guess, reply: score(secret, guess) }];
  return { ...side, clues, pending: undefined };
}

function guess(duel: Duel, seat: number, move: string): RoomResult<Duel> {
  const [own, other] = sidesFrom(duel, seat);
  if (isChanceMove(move)) return refuse('no-chances');
  if (!own.secret || !other.secret) return refuse('not-started');
  if (own.pending) return refuse('already-guessed');
  if (own.clues.length >= duel.rules.movesPerGame) return refuse('too-many-moves');
  const parsed = parseGuess(move, duel.size);
  if (!parsed.ok) return parsed;
  if (!other.pending) return accept(withSides(duel, seat, { ...own, pending: parsed.value }, other));

  const ownAnswered = answered(own, parsed.value, other.secret);
  const next = withSides(duel, seat, ownAnswered, answered(other, other.pending, own.secret));
  return accept(next.sides.some(hasSolved) ? decide(next, 'guess', hasSolved) : next);
}

function resign(duel: Duel, seat: number): Duel {
  if (duel.startedAt === undefined) return { ...duel, ending: 'cancelled' };
  const [own, other] = sidesFrom(duel, seat);
  const left = withSides(duel, seat, { ...own, outcome: 'quit' }, other);
  return decide(left, 'resignation', ({ outcome }) => !outcome);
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

export const duelDeadline = ({ startedAt, movedAt, rules }: Duel): number =>
  movedAt + (startedAt === undefined ? rules.waitMs : rules.duelMs);

/** If neither has guessed in this turn then neither was waiting, and it is a draw. */
export const expireDuel = (duel: Duel): Duel =>
  duel.startedAt === undefined
    ? { ...duel, ending: 'expired' }
    : decide(duel, 'time', ({ pending }) => pending !== undefined);
