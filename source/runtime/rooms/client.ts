import type { RoomList } from '../../engines/rooms/listing.js';
import type { Projection } from '../../engines/rooms/projection.js';
import type { RoomRequest } from '../../engines/rooms/request.js';
import type { Results } from '../../engines/rooms/results.js';
import type { RoomAction, RoomResult } from '../../engines/rooms/room.js';

/**
 * One connection's way to a host's rooms. Each call answers at once, with its move stored and with the
 * caller's own projection. A code may be given as it was typed.
 */
export type RoomClient = {
  open(request: RoomRequest): RoomResult<Projection>;
  /** Takes a seat, or returns to one. In a full duel or a finished room, an outsider gets to watch. */
  join(code: string, secret?: string): RoomResult<Projection>;
  watch(code: string): RoomResult<Projection>;
  /** To pick the secret `''` is to have one drawn. */
  act(code: string, action: RoomAction): RoomResult<Projection>;
  /** Gives the new room. Someone who had no seat follows to watch, once there is a rematch. */
  rematch(code: string): RoomResult<Projection>;
  results(code: string): RoomResult<Results>;
  list(): RoomList;
  /**
   * For a room that one of the calls above has given: `seated` if its projection had a `you`. A member is
   * away while they have no such subscription. The listener is never called from within a call.
   */
  subscribe(code: string, role: 'seated' | 'watching', listener: (room: Projection) => void): () => void;
  /** One's notes on the current game. They outlast a connection, but not the host's process. */
  notes(code: string): string | undefined;
  keepNotes(code: string, notes: string): void;
  /** What that subscription would be sent now. */
  look(code: string, role: 'seated' | 'watching'): Projection | undefined;
  /** The listener hears of changes from what `list` gives now: to any of it, or only to `own`. */
  subscribeToList(part: 'all' | 'own', listener: (list: RoomList) => void): () => void;
};
