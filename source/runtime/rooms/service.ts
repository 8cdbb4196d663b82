// A host's rooms. They run in its one process, and each connection gets a client of its own.
import type { Random } from '../../engines/contract.js';
import { roundsOver } from '../../engines/rooms/games.js';
import { secondsLeft } from '../../engines/rooms/project.js';
import type { Room } from '../../engines/rooms/room.js';
import type { RoomStore } from '../../store/rooms.js';
import type { RoomClient } from './client.js';
import { createRoomClock } from './clock.js';
import { createDirectory } from './directory.js';
import type { RoomLimits } from './limits.js';
import { createRegistry } from './registry.js';
import { createSendQueue } from './send-queue.js';
import { createVisit, type RoomVisitor, type Visit } from './visit.js';
import { createWrongCodes } from './wrong-codes.js';

export type RoomService = {
  connect(visitor: RoomVisitor): {
    readonly client: RoomClient;
    /** Whether every move of the room in which this visitor last moved is stored. */
    isSaved(): boolean;
    disconnect(): void;
  };
  /** Takes these keys off every board, past results included, and puts any others back. */
  setBlocked(keys: ReadonlySet<string>): void;
  close(): void;
};

export type RoomServiceOptions = {
  readonly store: RoomStore;
  readonly limits: RoomLimits;
  readonly now: () => number;
  readonly random: Random;
  report(error: unknown): void;
};

const updateMs = 100;

/** Starts the service, and resumes the rooms that were not over when the host last stopped. */
export function startRoomService({ store, limits, now, random, report }: RoomServiceOptions): RoomService {
  const clock = createRoomClock(now, store.readClock());
  const sendQueue = createSendQueue(report);
  const directory = createDirectory(sendQueue);
  const wrongCodes = createWrongCodes(limits, clock.now);
  const visits = new Set<Visit>();
  const registry = createRegistry({
    store,
    clock,
    sendQueue,
    directory,
    limits,
    random,
    onError: report,
    onChange,
  });
  let clockSavedAt = clock.now();

  function onChange(before: Room, after: Room): void {
    directory.set(after);
    const hasGuestsGames =
      roundsOver(after) > roundsOver(before) && after.members.some(({ returnCode }) => returnCode);
    const live = hasGuestsGames ? registry.find(after.code) : undefined;
    if (live) for (const visit of visits) visit.collectGames(live);
  }

  /** After a crash the clock goes on from what was saved, so a round gets back a second at most. */
  function saveClock(): void {
    const time = clock.now();
    const rooms = registry.all().map((live) => live.room());
    const isRacing = rooms.some((room) => secondsLeft(room, time) !== undefined);
    if (!isRacing && time - clockSavedAt < 60_000) return;
    clockSavedAt = time;
    if (directory.size() > 0) store.saveClock(time);
    if (!isRacing) registry.purge();
  }

  const timers = [
    setInterval(registry.update, updateMs),
    setInterval(directory.update, 500),
    setInterval(saveClock, 1000),
  ].map((timer) => timer.unref());

  return {
    connect(visitor) {
      const visit = createVisit(visitor, { registry, directory, wrongCodes, clock, limits, random });
      visits.add(visit);
      return {
        client: visit,
        isSaved: () => store.isSaved(visit.lastCode() ?? ''),
        disconnect: () => void visits.delete(visit),
      };
    },
    setBlocked: registry.setBlocked,
    close() {
      for (const timer of timers) clearInterval(timer);
      if (directory.size() > 0) store.saveClock(clock.now());
    },
  };
}
