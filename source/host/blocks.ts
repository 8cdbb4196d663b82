// The keys that the host's owner has blocked. `strikeball players` writes them to the file, from another process.
import type { Roster } from '../store/players/roster.js';

export type Blocks = {
  /** Calls back as soon as the key is blocked, which may be at once. Gives a way to stop. */
  watch(key: string | undefined, sendAway: () => void): () => void;
  close(): void;
};

const checkMs = 250;

/** `onChange` is given the blocked keys at the start, and whenever they have changed. */
export function watchBlocks(roster: Roster, onChange: (keys: ReadonlySet<string>) => void): Blocks {
  const present = new Set<{ key?: string; sendAway(): void }>();
  let blocked: ReadonlySet<string | undefined> | undefined;

  function check(): void {
    // While the file cannot be read, the blocks stay as they were.
    const keys = roster.blockedKeys();
    if (!keys || (keys.length === blocked?.size && keys.every((key) => blocked?.has(key)))) return;
    blocked = new Set(keys);
    onChange(new Set(keys));
    for (const { key, sendAway } of present) if (blocked.has(key)) sendAway();
  }

  check();
  const timer = setInterval(check, checkMs).unref();
  return {
    watch(key, sendAway) {
      // Whoever comes just after a block must not see the boards as they were.
      check();
      const visitor = { key, sendAway };
      if (blocked?.has(key)) sendAway();
      else present.add(visitor);
      return () => present.delete(visitor);
    },
    close: () => clearInterval(timer),
  };
}
