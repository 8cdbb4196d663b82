// Those who have a room on their screen, and when each is due a new projection.
import { roundsOver } from '../../engines/rooms/games.js';
import { isPlayer } from '../../engines/rooms/members.js';
import { secondsLeft } from '../../engines/rooms/project.js';
import type { Room } from '../../engines/rooms/room.js';
import type { Deliveries } from './deliveries.js';

export type Audience = {
  /** `seat` is absent for a watcher. Gives the way to leave. */
  add(seat: number | undefined, send: () => void): () => void;
  isEmpty(): boolean;
  seats(): ReadonlySet<number | undefined>;
  /** Sends to whoever is behind, unless they were sent to a moment ago. */
  update(room: Room, now: number): void;
};

type Viewer = {
  readonly seat?: number;
  readonly send: () => void;
  sent?: { readonly room: Room; readonly stage: string; readonly at: number };
};

const leastGapMs = 190;
/** The gap grows with the crowd, so that others' moves cost a room at most so many screens a second. */
const screensPerSecond = 40;

/** A change in this is for everyone to see at once: the clock's second, or a round's start or end. */
const stageOf = (room: Room, now: number): string =>
  `${roundsOver(room)} ${secondsLeft(room, now)} ${room.ending}`;

export function createAudience(deliveries: Deliveries): Audience {
  const viewers = new Set<Viewer>();

  function updateGroup(group: Viewer[], room: Room, stage: string, priority: 'first' | 'in-turn'): void {
    const at = performance.now();
    const gap = Math.max(leastGapMs, (1000 * group.length) / screensPerSecond);
    for (const viewer of group) {
      const { sent } = viewer;
      if (sent?.stage === stage && (sent.room === room || at - sent.at < gap)) continue;
      viewer.sent = { room, stage, at };
      deliveries.add(viewer.send, priority);
    }
  }

  return {
    add(seat, send) {
      const viewer = { seat, send };
      viewers.add(viewer);
      return () => {
        viewers.delete(viewer);
        deliveries.cancel(send);
      };
    },
    isEmpty: () => viewers.size === 0,
    seats: () => new Set([...viewers].map(({ seat }) => seat)),
    update(room, now) {
      if (viewers.size === 0) return;
      const stage = stageOf(room, now);
      const plays = ({ seat }: Viewer): boolean => seat !== undefined && isPlayer(room, seat);
      const all = [...viewers];
      // A board on the wall stays live however many play.
      updateGroup(
        all.filter((viewer) => !plays(viewer)),
        room,
        stage,
        'first',
      );
      updateGroup(all.filter(plays), room, stage, 'in-turn');
    },
  };
}
