import type { RoomPolicy } from '../../engines/rooms/room.js';

export type RoomLimits = {
  readonly policy: RoomPolicy;
  /** The most rooms that are not over, for one key or guest and for the whole host. */
  readonly ownRooms: number;
  readonly rooms: number;
  /** The most wrong codes in a minute. A whole class may share an address, and mistype. */
  readonly wrongCodes: number;
  readonly wrongCodesPerAddress: number;
  /** The most entries in a room's log, where joining and leaving count too. */
  readonly movesPerRoom: number;
  /** How long results are kept, and of how many rooms. Far more codes than that must stay free. */
  readonly resultsMs: number;
  readonly results: number;
};

const day = 24 * 60 * 60_000;

export const roomLimits: RoomLimits = {
  policy: { seats: 200, movesPerGame: 500, awayMs: 30_000, standInMs: 120_000, waitMs: day, duelMs: 7 * day },
  ownRooms: 10,
  rooms: 1000,
  wrongCodes: 10,
  wrongCodesPerAddress: 200,
  movesPerRoom: 500_000,
  resultsMs: 30 * day,
  results: 20_000,
};
