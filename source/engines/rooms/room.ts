// A room is its setup and a log of timed moves. These are the shapes of both, and of the state they lead to.

import type { Refusal, Result, Rules } from '../contract.js';
import type { Game, VersusGame } from '../game.js';
import type { GameName } from '../games.js';

/** Kept with each room, so that its log plays the same after a host's limits have changed. */
export type RoomPolicy = {
  readonly seats: number;
  /** For one player in one round or duel. */
  readonly movesPerGame: number;
  /** A round does not wait for someone who has been away this long. */
  readonly awayMs: number;
  /** When the organiser has been away this long, a player may start rounds. */
  readonly standInMs: number;
  /** How long a room waits to start, and a race for its next round. */
  readonly waitMs: number;
  /** How long a duel waits for a move. */
  readonly duelMs: number;
};

type CommonSetup = {
  readonly code: string;
  readonly game: GameName;
  readonly rules: Rules;
  readonly isPrivate: boolean;
  readonly policy: RoomPolicy;
  /** Like every time in a room: milliseconds on a clock that stands still while the host is down. */
  readonly openedAt: number;
};

export type DuelSetup = CommonSetup & { readonly kind: 'duel' };

export type RaceSetup = CommonSetup & {
  readonly kind: 'race';

  /** One for each round. */
  readonly secrets: readonly string[];
  readonly seconds: number;
  readonly organiserPlays: boolean;
};

export type RoomSetup = DuelSetup | RaceSetup;

export type Person = {
  /** A key's fingerprint, or something as unique for a guest. No viewer is shown it. */
  readonly id: string;
  readonly name: string;
  /** Only a guest has one: the `XXXX` of `join CODE-XXXX`. */
  readonly returnCode?: string;
};

/** Someone who belongs to a room. Their index is their seat, and seat 0 organises a race. */
export type Member = Person & {
  readonly awaySince?: number;
  /** The seat is kept for a rematch that they have yet to accept. */
  readonly invited?: boolean;
  /** By the organiser. */
  readonly removed?: boolean;
  /** By the host's owner. */
  readonly blocked?: boolean;
  readonly wantsRematch?: boolean;
};

/** What a member can ask of a room. */
export type RoomAction =
  /** A guess, a chance, `U`, `D` or `giveup`. */
  | { readonly type: 'play'; readonly move: string }
  | { readonly type: 'pick-secret'; readonly secret: string }
  | { readonly type: 'start-round' | 'end-round' | 'close' | 'reopen' }
  | { readonly type: 'remove' | 'let-back'; readonly player: number }
  /** Calls off a room that has not started, or the rounds that are left of a race. */
  | { readonly type: 'cancel' };

export type RoomMove =
  | (RoomAction & { readonly seat: number })
  | { readonly type: 'join'; readonly person: Person; readonly secret?: string }
  | { readonly type: 'invite'; readonly person: Person; readonly awaySince: number }
  | { readonly type: 'away' | 'back' | 'block' | 'unblock'; readonly seat: number }
  | { readonly type: 'rematch'; readonly seat: number; readonly code: string }
  /** Only lets time pass. */
  | { readonly type: 'tick' };

export type TimedMove = RoomMove & { readonly at: number };

/** `played` is the end by the rules of the game. */
export type Ending = 'played' | 'cancelled' | 'expired';

type CommonState = {
  /** The time of the last move. */
  readonly now: number;
  readonly members: readonly Member[];
  readonly ending?: Ending;
  /** The code of the room that follows this one. */
  readonly rematch?: string;
};

/** One seat's half of a duel. */
export type Side = {
  /** What this seat picked, for the other to find. */
  readonly secret?: string;
  /** This seat's game of versus against the other, once both have picked a secret. */
  readonly game?: VersusGame;
  /** This turn's guess, while the other's is not in. */
  readonly pending?: string;
};

export type Duel = DuelSetup &
  CommonState & {
    readonly sides: readonly [Side, Side];
    readonly startedAt?: number;
    /** The last seat taken, secret picked or guess made; or the end. */
    readonly movedAt: number;
    readonly decidedBy?: 'guess' | 'resignation' | 'time';
  };

/** One player's game in one round. `ms` is the time from the start of the round to its outcome. */
export type Run = Game & { readonly ms?: number };

export type Round = {
  readonly secret: string;
  readonly startedAt: number;
  readonly endedAt?: number;
  /** By seat. Whoever was never there during the round has none. */
  readonly runs: readonly (Run | undefined)[];
  /** What the round has shown everyone, as a character or a space for each place. */
  readonly revealed: string;
};

export type Race = RaceSetup &
  CommonState & {
    /** Those that have started. */
    readonly rounds: readonly Round[];
    readonly isClosed: boolean;
  };

export type Room = Duel | Race;
export type RoomStatus = 'waiting' | 'playing' | 'finished';

/** Why a room, or the host that keeps it, said no. */
export type RoomRefusal =
  | 'room-full'
  | 'room-closed'
  | 'room-over'
  | 'room-expired'
  | 'room-not-over'
  | 'no-rematch'
  | 'room-unreadable'
  | 'removed'
  | 'not-playing'
  | 'not-organiser'
  | 'not-started'
  | 'already-started'
  | 'no-round'
  | 'round-running'
  | 'no-players'
  | 'no-such-player'
  | 'already-guessed'
  | 'secret-picked'
  | 'secret-size'
  | 'secret-in-race'
  | 'too-many-moves'
  | 'bad-room-code'
  | 'no-such-room'
  | 'bad-return-code'
  | 'too-many-wrong-codes'
  | 'too-many-own-rooms'
  | 'too-many-rooms';

export type RoomResult<Value> = Result<Value, Refusal | RoomRefusal>;

export const organiserSeat = 0;

export const hasStarted = (room: Room): boolean =>
  room.kind === 'duel' ? room.startedAt !== undefined : room.rounds.length > 0;

export function statusOf(room: Room): RoomStatus {
  if (room.ending) return 'finished';
  return hasStarted(room) ? 'playing' : 'waiting';
}
