// The viewers of one room, and when each of them is due a new projection.
import { roundsOver } from '../../engines/rooms/games.js';
import { isPlayer } from '../../engines/rooms/members.js';
import { secondsLeft } from '../../engines/rooms/project.js';
import type { Room } from '../../engines/rooms/room.js';
import type { SendQueue } from './send-queue.js';

export type Audience = {
  /** Adds a viewer, who is a watcher if there is no `seat`. Returns a function that removes them. */
  add(seat: number | undefined, send: () => void): () => void;
  isEmpty(): boolean;
  /** Makes a seat's viewers due a projection, although the room has not changed. */
  resend(seat: number): void;
  seats(): ReadonlySet<number | undefined>;
  /** Queues a projection for each viewer whose last one is out of date, unless that was sent a moment ago. */
  update(room: Room, now: number): void;
};

type Viewer = {
  readonly seat?: number;
  readonly send: () => void;
  sent?: { readonly room: Room; readonly stage: string; readonly at: number };
};

const leastGapMs = 190;
/** The gap between updates grows with the crowd, so that moves cause at most this many redraws a second. */
const screensPerSecond = 40;

/** The stage is what everyone must see at once: the clock's second, and a round's start or end. */
const stageOf = (room: Room, now: number): string =>
  `${roundsOver(room)} ${secondsLeft(room, now)} ${room.ending}`;

export function createAudience(sendQueue: SendQueue): Audience {
  const viewers = new Set<Viewer>();

  function updateGroup(group: Viewer[], room: Room, stage: string): void {
    const at = performance.now();
    const gap = Math.max(leastGapMs, (1000 * group.length) / screensPerSecond);
    for (const viewer of group) {
      const { sent } = viewer;
      if (sent?.stage === stage && (sent.room === room || at - sent.at < gap)) continue;
      viewer.sent = { room, stage, at };
      sendQueue.add(viewer.send);
    }
  }

  return {
    add(seat, send) {
      const viewer = { seat, send };
      viewers.add(viewer);
      return () => {
        viewers.delete(viewer);
        sendQueue.cancel(send);
      };
    },
    isEmpty: () => viewers.size === 0,
    resend(seat) {
      for (const viewer of viewers) if (viewer.seat === seat) viewer.sent = undefined;
    },
    seats: () => new Set([...viewers].map(({ seat }) => seat)),
    update(room, now) {
      // Watchers are a group of their own, so that a projector stays live however many play.
      for (const arePlayers of [false, true]) {
        const group = [...viewers].filter(({ seat }) => isPlayer(room, seat ?? -1) === arePlayers);
        updateGroup(group, room, stageOf(room, now));
      }
    },
  };
}
