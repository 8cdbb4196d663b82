import { onTestFinished } from 'vitest';
import { systemTime } from '../../source/runtime/rooms/clock.js';
import { roomLimits } from '../../source/runtime/rooms/limits.js';
import {
  type RoomService,
  type RoomServiceOptions,
  startRoomService,
} from '../../source/runtime/rooms/service.js';
import { secureRandom } from '../../source/runtime/world.js';
import { roomStoreOf } from '../../source/store/rooms/index.js';
import type { Store } from '../../source/store/store.js';
import { runJobHere } from './jobs.js';

/** A host's rooms over `store`. What a host would only log fails the test run. */
export const startRooms = (store: Store, options: Partial<RoomServiceOptions> = {}): RoomService =>
  startRoomService({
    store: roomStoreOf(store.database),
    limits: roomLimits,
    time: systemTime(),
    runJob: runJobHere,
    random: secureRandom,
    report: (error) => void Promise.reject(error),
    ...options,
  });

/** The part of a session's setup that a host gives to the key of `user`. */
export function visitorOf(store: Store, user: string) {
  const service = startRooms(store);
  onTestFinished(service.close);
  const key = `key of ${user}`;
  const { client } = service.connect({ key, address: '', name: () => user, keepGames() {} });
  return { player: store.player(key, user), user, rooms: client };
}
