// All that a viewer is told of a room. A connection gets nothing else, so it cannot give a secret away.

import type { GuessClue, Reply } from '../baseball.js';
import type { Outcome, Rules } from '../contract.js';
import type { GameName, GameView, RivalView } from '../games.js';
import { shownName } from './members.js';
import { type Duel, type Ending, type Room, type RoomStatus, statusOf } from './room.js';
import type { Score } from './standings.js';

/** The viewer's own seat. */
export type You = {
  readonly seat: number;
  readonly name: string;
  /** For a guest, the whole of `CODE-XXXX`. */
  readonly returnCode?: string;
  /** Their game in the duel, or in the latest round. */
  readonly game?: GameView;
  /** Their last finished game in this room, as their history knows it. */
  readonly gameId?: string;
  readonly wantsRematch: boolean;
};

type CommonProjection = {
  readonly code: string;
  readonly game: GameName;
  readonly rules: Rules;
  readonly isPrivate: boolean;
  readonly status: RoomStatus;
  readonly ending?: Ending;
  /** The names of those who have asked for a rematch, or accepted one. */
  readonly rematch: readonly string[];
};

export type Duellist = {
  /** Empty if the host's owner has blocked them. */
  readonly name: string;
  readonly isAway: boolean;
  readonly hasSecret: boolean;
  /** Whether their guess for this turn is in. */
  readonly hasGuessed: boolean;
  /** One for each complete turn. */
  readonly replies: readonly Reply[];
  /** The same with their digits. A watcher gets these only at the end. */
  readonly clues?: readonly GuessClue[];
  /** What they picked. Until the end, only they get it. */
  readonly secret?: string;
  readonly outcome?: Outcome;
};

export type DuelProjection = CommonProjection & {
  readonly kind: 'duel';
  /** By seat. There is one until the second seat is taken. */
  readonly players: readonly Duellist[];
  readonly decidedBy?: Duel['decidedBy'];
  /** Absent for a watcher. `pending` is their guess that waits for the other's. */
  readonly you?: You & { readonly pending?: string };
};

/** How a player is doing in the latest round, without a digit or a pane. */
export type RoundProgress<Name extends GameName = GameName> = RivalView<Name> & {
  /** `lost` if the round ended first. */
  readonly outcome?: Outcome;
  readonly attempts: number;
  readonly ms?: number;
};

export type Racer = Score & {
  readonly name: string;
  readonly isAway: boolean;
  /** Absent if they have not been in the latest round. */
  readonly round?: RoundProgress;
};

/** The round that has just ended, to talk over. */
export type Recap = {
  readonly secret: string;
  readonly winner?: {
    readonly name: string;
    readonly ms: number;
    readonly view: GameView;
    readonly moves: readonly string[];
  };
};

export type RaceProjection = CommonProjection & {
  readonly kind: 'race';

  readonly rounds: number;
  /** The latest round, from 1. It is 0 before the first. */
  readonly round: number;
  readonly seconds: number;
  /** Present exactly while a round runs. */
  readonly secondsLeft?: number;
  readonly seats: number;
  readonly isClosed: boolean;
  readonly organiser: { readonly name: string; readonly isAway: boolean };
  /** The name of the player who may start rounds while the organiser is away. */
  readonly standIn?: string;
  /** Best first, with what has been solved in the running round counted. */
  readonly players: readonly Racer[];
  /** How many of them have an outcome in the latest round. */
  readonly done: number;
  /** What the latest round has shown everyone. On the bridge it has a letter for each pane that somebody broke. */
  readonly revealed: string;
  readonly recap?: Recap;
  /** Absent for a watcher. */
  readonly you?: You & {
    readonly isOrganiser: boolean;
    readonly isPlayer: boolean;
    readonly isRemoved: boolean;
    /** Whether it is for them to start a round, and there is one to start. */
    readonly canStart: boolean;

    /** Whom the organiser could let back. Empty for anyone else. */
    readonly removed: readonly { readonly seat: number; readonly name: string }[];
  };
};

export type Projection = DuelProjection | RaceProjection;

export const projectCommon = (room: Room): CommonProjection => ({
  code: room.code,
  game: room.game,
  rules: room.rules,
  isPrivate: room.isPrivate,
  status: statusOf(room),
  ending: room.ending,
  rematch: room.members.filter(({ wantsRematch, blocked }) => wantsRematch && !blocked).map(shownName),
});

/** `round` counts from 1, and a duel has one. */
export const gameId = ({ code, openedAt }: Room, round: number, seat: number): string =>
  `${openedAt.toString(36)}-${code}-${round}-${seat}`.toLowerCase();

/** `finishedRound` is the last in which they had a game, or 0. */
export function projectYou(room: Room, seat: number, finishedRound: number): You {
  const { name = '', returnCode, wantsRematch = false } = room.members[seat] ?? {};
  return {
    seat,
    name,
    returnCode: returnCode && `${room.code}-${returnCode}`,
    gameId: finishedRound > 0 ? gameId(room, finishedRound, seat) : undefined,
    wantsRematch,
  };
}
