import type { Socket } from 'node:net';

/** A number of bytes that may come within `ms` milliseconds, all at once or spread out. */
export type Rate = { readonly bytes: number; readonly ms: number };

export type Limits = {
  readonly players: number;
  /** The most sockets from one address, logged in or not, and from all addresses. */
  readonly perAddress: number;
  readonly connections: number;
  /** How long a connection may be without a session. OpenSSH's first-time question waits for a person. */
  readonly loginMs: number;
  readonly loginAttempts: number;
  /** The most keys, of SSH or of browsers, that one address may bring to the host in a day. */
  readonly newKeys: number;
  readonly idleMs: number;
  /** Three probes without an answer end a connection. */
  readonly keepaliveMs: number;
  /** How long a client that is sent away has to read why. */
  readonly graceMs: number;
  /** The rate of the keys and lines that the app reads. */
  readonly input: Rate;
  /** The rate of everything that a client sends, protocol messages included. */
  readonly traffic: Rate;
  /** The rate of a WebSocket's messages, each of which counts as one, and the size of the largest. */
  readonly messages: Rate;
  readonly messageBytes: number;
  /** The most bytes that may wait for the other side to read it, in each direction. */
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
    loginMs: 120_000,
    loginAttempts: 20,
    newKeys: Math.max(5000, 5 * players),
    idleMs: 30 * 60_000,
    keepaliveMs: 15_000,
    graceMs: 2000,
    input: { bytes: 32 * 1024, ms: 10_000 },
    traffic: { bytes: 64 * 1024, ms: 250 },
    messages: { bytes: 1000, ms: 5000 },
    messageBytes: 32 * 1024,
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

/** Reads a socket no faster than the traffic limit. Even a keepalive gets a reply, so unread replies count too. */
export function throttle(socket: Socket, limits: Limits, onStalled: () => void): void {
  const meter = createMeter(limits.traffic);
  socket.on('data', (bytes) => {
    if (socket.writableLength > limits.queuedBytes) onStalled();
    const wait = meter(bytes.length);
    if (wait === 0) return;
    socket.pause();
    setTimeout(() => socket.resume(), wait);
  });
}

/** What limits count as one address. A single machine can use all of an IPv6 network's last 64 bits. */
export function networkOf(address: string): string {
  if (address.includes('.') || !address.includes(':')) return address.replace(/^::ffff:/, '');
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups.slice(0, 4).join(':')}::/64`;
}
