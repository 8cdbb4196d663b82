/** The clock that rooms run on. It continues from where the host last stopped, and never goes back. */
export type RoomClock = {
  now(): number;
  /** Converts a time on this clock to milliseconds since 1970. */
  toDate(time: number): number;
};

export function createRoomClock(date: () => number, stoppedAt = date()): RoomClock {
  let time = stoppedAt;
  let lastDate = date();

  function now(): number {
    const current = date();
    time += Math.max(0, current - lastDate);
    lastDate = current;
    return time;
  }

  return { now, toDate: (when) => when - now() + lastDate };
}
