// Time in rooms is the time for which the host has been running, whatever its calendar does.

export type RoomClock = {
  /** Returns the rooms' time, which never goes back. */
  now(): number;
  /** Sets the rooms' time to where it stood when the host last stopped, or on a new host to the date. */
  continueFrom(stoppedAt: number | undefined): void;
  /** Converts a time on this clock to milliseconds since 1970. */
  toDate(time: number): number;
  /**
   * Returns the earliest and the latest that the date may be. They differ once the calendar has been set while
   * the host was running, since nothing says whether it was wrong before or is wrong now.
   */
  dateRange(): { readonly earliest: number; readonly latest: number };
};

export type TimeSources = {
  /** Returns the calendar's time, in milliseconds since 1970. */
  date(): number;
  /** Returns whole milliseconds from any starting point, and never goes back. */
  uptime(): number;
};

/** The rooms read their clock ten times a second, so a longer gap means that the process was not running. */
const longestGapMs = 2000;

/** The uptime is monotonic, and leaves out the time for which the process was suspended or the machine slept. */
export function systemTime(): TimeSources {
  let last = performance.now();
  let total = 0;
  return {
    date: () => Date.now(),
    uptime() {
      const current = performance.now();
      total += Math.min(current - last, longestGapMs);
      last = current;
      return Math.round(total);
    },
  };
}

export function createRoomClock({ date, uptime }: TimeSources): RoomClock {
  const dateOffset = date() - uptime();
  let offset = dateOffset;
  const now = (): number => offset + uptime();
  return {
    now,
    continueFrom(stoppedAt = date()) {
      offset = stoppedAt - uptime();
    },
    toDate: (time) => date() + time - now(),
    dateRange() {
      const dates = [date(), dateOffset + uptime()];
      return { earliest: Math.min(...dates), latest: Math.max(...dates) };
    },
  };
}
