/** So many bytes in so many milliseconds. They may all come at once. */
export type Rate = { readonly bytes: number; readonly ms: number };

export type Limits = {
  readonly players: number;
  /** Sockets from one address, logged in or not. */
  readonly perAddress: number;
  /** Sockets from everywhere. */
  readonly connections: number;
  /** How long a connection may be without a session. */
  readonly loginMs: number;
  readonly loginAttempts: number;
  readonly idleMs: number;
  /** Three probes without an answer end a connection. */
  readonly keepaliveMs: number;
  /** How long a client that is sent away has to read why. */
  readonly graceMs: number;
  /** What the app is given to read. */
  readonly input: Rate;
  /** Everything that a client sends, protocol messages included. */
  readonly traffic: Rate;
  /** What may wait for the other side to read it, in each direction. */
  readonly queuedBytes: number;
  readonly window: { readonly columns: number; readonly rows: number };
};

export function limitsFor(players = 200): Limits {
  // All the players may sit behind one address, and those who find the host full should be told so.
  const perAddress = Math.max(players, 200) + 50;
  return {
    players,
    perAddress,
    connections: 4 * perAddress,
    loginMs: 30_000,
    loginAttempts: 20,
    idleMs: 30 * 60_000,
    keepaliveMs: 15_000,
    graceMs: 2000,
    input: { bytes: 32 * 1024, ms: 10_000 },
    traffic: { bytes: 64 * 1024, ms: 250 },
    queuedBytes: 256 * 1024,
    window: { columns: 500, rows: 200 },
  };
}

/** Counts bytes, and gives the milliseconds that they must wait to keep within the rate. */
export function createMeter(rate: Rate): (bytes: number) => number {
  let paidUntil = 0;
  return (bytes) => {
    const now = performance.now();
    const owed = Math.max(0, paidUntil - now) + (bytes * rate.ms) / rate.bytes;
    paidUntil = now + owed;
    return Math.max(0, owed - rate.ms);
  };
}
