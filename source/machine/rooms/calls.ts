// What the machine asks of a host's rooms, and what it hears from them.

import type { Refusal, Rules } from '../../engines/contract.js';
import type { GameRecord } from '../../engines/game.js';
import type { GameName } from '../../engines/games.js';
import type { RoomList } from '../../engines/rooms/listing.js';
import type { Projection } from '../../engines/rooms/projection.js';
import type { RoomRequest } from '../../engines/rooms/request.js';
import type { RoomAction, RoomRefusal } from '../../engines/rooms/room.js';

export type RoomRole = 'seated' | 'watching';

/** Each is answered at once. */
export type RoomCall =
  | { readonly to: 'open'; readonly request: RoomRequest }
  | { readonly to: 'join' | 'watch' | 'rematch' | 'read-notes'; readonly code: string }
  | { readonly to: 'note'; readonly code: string; readonly notes: string }
  | { readonly to: 'act'; readonly code: string; readonly action: RoomAction }
  | { readonly to: 'look'; readonly code: string; readonly role: RoomRole }
  | { readonly to: 'list' }
  /** One's own finished game. */
  | { readonly to: 'analyse' | 'share'; readonly id: string };

export type RoomReport =
  | { readonly type: 'room-entered'; readonly room: Projection }
  /** `action` is the viewer's own, if it led to this. `isUrgent` news is shown even in a crowd. */
  | {
      readonly type: 'room';
      readonly room: Projection;
      readonly action?: RoomAction;
      readonly isUrgent?: boolean;
    }
  | { readonly type: 'room-refused'; readonly reason: Refusal | RoomRefusal }
  | { readonly type: 'room-notes'; readonly notes: string }
  | { readonly type: 'room-list'; readonly list: RoomList }
  | { readonly type: 'room-game'; readonly record: GameRecord; readonly to: 'analyse' | 'share' }
  /** Plain mode is about to answer a line or to end, and wants the news that is still on its way. */
  | { readonly type: 'poll' };

export type RoomSubscription =
  | { readonly type: 'room'; readonly code: string; readonly role: RoomRole }
  | { readonly type: 'room-list'; readonly part: 'all' | 'own' }
  /** Lifts the host's idle limit. */
  | { readonly type: 'stay-connected' };

export type RoomError = RoomRefusal | 'no-host' | 'bad-code' | 'rounds' | 'seconds' | 'secrets';

export type RoomNotice =
  | { readonly kind: 'room-error'; readonly error: RoomError }
  | {
      readonly kind: 'room-news';
      readonly news: 'started' | 'closed' | 'reopened' | 'removed' | 'letBack' | 'waits' | 'guest';
      /** A name or a code. */
      readonly about?: string;
    };

/** The options of a room that is about to be opened. */
export type RoomForm = {
  readonly kind: RoomRequest['kind'];
  readonly game: GameName;
  readonly rules: Rules;
  readonly rounds: number;
  readonly seconds: number;
  readonly secrets?: readonly string[];
  readonly watch: boolean;
  readonly isPrivate: boolean;
};

export type TypedOption = 'length' | 'rounds' | 'seconds' | 'secrets';

/** What can be laid over a room: a list of its keys or of its players, or a confirmation. */
export type RoomQuestion = 'actions' | 'players' | 'endRound' | 'giveUp' | 'callOff';
