// The rooms that a host has in memory: all that are not over, and a cache of finished ones.
import { accept, type Random, refuse } from '../../engines/contract.js';
import { summariseRoom } from '../../engines/rooms/listing.js';
import { openRoom, replayRoom } from '../../engines/rooms/play.js';
import { drawCode, type RoomRequest, setUpRoom } from '../../engines/rooms/request.js';
import { organiserSeat, type RoomMove, type RoomResult } from '../../engines/rooms/room.js';
import type { Directory } from './directory.js';
import type { RoomLimits } from './limits.js';
import { createLiveRoom, type LiveRoom, type LiveRoomOptions } from './live-room.js';

export type Registry = {
  find(code: string): LiveRoom | undefined;
  /** Whether `find` last failed because the room could not be read, and not because there is none. */
  isUnreadable(code: string): boolean;
  /** Opens a room, which counts toward `opener`'s limit. If its first moves are refused, nothing is stored. */
  create(request: RoomRequest, opener: string, moves: readonly RoomMove[]): RoomResult<LiveRoom>;
  /** Takes these keys off every board, and puts any others back. */
  setBlocked(keys: ReadonlySet<string>): void;
  update(): void;
  /** Deletes a few of the finished rooms that are too old or too many to keep. */
  purge(): void;
  all(): LiveRoom[];
};

type Options = LiveRoomOptions & {
  readonly directory: Directory;
  readonly limits: RoomLimits;
  readonly random: Random;
  onError(error: unknown): void;
};

type Entry = { readonly live: LiveRoom; readonly opener?: string; usedAt: number };

/** A replay holds up every player, so the longer a finished room's log is, the longer it stays in memory. */
const cacheMs = (live: LiveRoom): number => 2000 + 100 * live.logLength();

export function createRegistry(options: Options): Registry {
  const { store, clock, directory, limits, random, onError } = options;
  const entries = new Map<string, Entry>();
  const unreadable = new Set<string>();
  let blocked: ReadonlySet<string> | undefined;
  const oldestKept = (): number => clock.toDate(clock.now()) - limits.resultsMs;

  function applyBlocks(live: LiveRoom): void {
    const keys = blocked;
    if (!keys) return;
    const moves = live.room().members.flatMap((member, seat): RoomMove[] => {
      const isBlocked = keys.has(member.id);
      return isBlocked === Boolean(member.blocked) ? [] : [{ type: isBlocked ? 'block' : 'unblock', seat }];
    });
    live.play(...moves);
  }

  /** Loads a room by replaying its log. If that fails, the room is left as it is stored and the rest go on. */
  function load(code: string): Entry | undefined {
    const wasReported = unreadable.delete(code);
    try {
      const stored = store.read(code, oldestKept());
      if (!stored) return undefined;
      const { setup, log, endedAt } = stored;
      const replayed = replayRoom(setup, log);
      if (!replayed.ok) throw new Error(`move ${replayed.reason} is against the rules`);
      const room = replayed.value;
      // A room that cannot be summarised must fail here, and not later in everyone's list of rooms.
      summariseRoom(room);
      const live = createLiveRoom({ setup, room, logLength: log.length, endedAt }, options);
      const entry = { live, opener: room.members[organiserSeat]?.id, usedAt: clock.now() };
      entries.set(code, entry);
      directory.set(room);
      applyBlocks(live);
      return entry;
    } catch (error) {
      unreadable.add(code);
      if (!wasReported) onError(new Error(`Cannot read room ${code}: ${error}`));
      return undefined;
    }
  }

  function find(code: string): LiveRoom | undefined {
    const entry = entries.get(code) ?? load(code);
    // A finished room with viewers stays in memory, so its age is checked here too.
    if (!entry || (entry.live.endedAt() ?? Infinity) < oldestKept()) return undefined;
    entry.usedAt = clock.now();
    return entry.live;
  }

  const purge = (): void => store.purge(oldestKept(), limits.results);

  function create(request: RoomRequest, opener: string, moves: readonly RoomMove[]): RoomResult<LiveRoom> {
    const own = [...entries.values()].filter((entry) => entry.opener === opener && !entry.live.room().ending);
    if (own.length >= limits.ownRooms) return refuse('too-many-own-rooms');
    if (directory.size() >= limits.rooms) return refuse('too-many-rooms');
    purge();
    const code = drawCode(random, (taken) => entries.has(taken) || store.has(taken));
    const setup = setUpRoom(request, { code, policy: limits.policy, openedAt: clock.now() }, random);
    const live = createLiveRoom({ setup, room: openRoom(setup), logLength: 0 }, options);
    const played = live.play(...moves);
    if (!played.ok) return played;
    entries.set(code, { live, opener, usedAt: clock.now() });
    return accept(live);
  }

  function update(code: string, { live, usedAt }: Entry): void {
    live.update();
    const isUnused = !live.hasViewers() && clock.now() - usedAt > cacheMs(live);
    if (live.room().ending && isUnused && store.isSaved(code)) entries.delete(code);
  }

  for (const code of store.openCodes()) load(code);
  return {
    find,
    isUnreadable: (code) => unreadable.has(code),
    create,
    setBlocked(keys) {
      blocked = keys;
      for (const { live } of entries.values()) applyBlocks(live);
    },
    update() {
      for (const [code, entry] of entries) {
        try {
          update(code, entry);
        } catch (error) {
          entries.delete(code);
          onError(error);
        }
      }
    },
    purge,
    all: () => [...entries.values()].map(({ live }) => live),
  };
}
