/** The time in rooms. It goes on from where the host last stopped, and never goes back. */
export type RoomClock = {
  now(): number;
  /** What the calendar would call a time on this clock, in milliseconds since 1970. */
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
