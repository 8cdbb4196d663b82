import { dayMs } from '../engines/days.js';
import type { Roster } from '../store/players/roster.js';

/** Keys and cookies cost nothing to make, and each adds a player to the file, so an address has a daily quota. */
export function countNewKeys(roster: Roster, quota: number): (key: string, address: string) => boolean {
  const counts = new Map<string, number>();
  let dayEndsAt = 0;

  return (key, address) => {
    if (roster.has(key)) return true;
    if (performance.now() >= dayEndsAt) {
      counts.clear();
      dayEndsAt = performance.now() + dayMs;
    }
    counts.set(address, (counts.get(address) ?? 0) + 1);
    return (counts.get(address) ?? 0) <= quota;
  };
}
