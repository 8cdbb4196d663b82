import { roomLimits } from '../../source/runtime/rooms/limits.js';
import {
  type RoomService,
  type RoomServiceOptions,
  startRoomService,
} from '../../source/runtime/rooms/service.js';
import { secureRandom } from '../../source/runtime/world.js';
import { roomStoreOf } from '../../source/store/rooms.js';
import type { Store } from '../../source/store/store.js';

/** A host's rooms over `store`. What a host would only log fails the test run. */
export const startRooms = (store: Store, options: Partial<RoomServiceOptions> = {}): RoomService =>
  startRoomService({
    store: roomStoreOf(store.database),
    limits: roomLimits,
    now: Date.now,
    random: secureRandom,
    report: (error) => void Promise.reject(error),
    ...options,
  });
