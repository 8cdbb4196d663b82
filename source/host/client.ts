// One client, from its first byte until its socket closes.
import type { Socket } from 'node:net';
import ssh2, { type Connection, type ServerConfig, type Session } from 'ssh2';
import type { Dismissal } from '../text/host.js';
import type { Host } from './host.js';
import { authenticate, type Identity } from './login.js';
import { awaitRequest, type Request } from './request.js';
import { runSession } from './session.js';
import { throttle } from './socket.js';

/** The host's places for players: each is a running app. */
export type Seats = Set<Promise<void>>;

const configOf = ({ hostKey, limits }: Host): ServerConfig => ({
  hostKeys: [{ key: hostKey }],
  keepaliveInterval: limits.keepaliveMs,
  algorithms: {
    // One exchange in a large Diffie-Hellman group would hold up every player.
    kex: ['curve25519-sha256', 'curve25519-sha256@libssh.org', 'ecdh-sha2-nistp256'],
    // A compressed packet could unpack to far more than the traffic limit has counted.
    compress: ['none'],
  },
});

/** Gives the way to send this client away. */
export function serveClient(host: Host, socket: Socket, seats: Seats): (why: Dismissal) => void {
  const { limits } = host;
  const address = socket.remoteAddress;
  let identity: Identity | undefined;
  /** Set while a session is open. There is one at a time; OpenSSH then falls back on a new connection. */
  let leaving: AbortController | undefined;
  /** The app may outlast its session by a moment. Waiting for it keeps one client from starting hundreds. */
  let seat: Promise<void> | undefined;
  let attempts = 0;
  let trouble: string | undefined;
  let deadline: NodeJS.Timeout | undefined;

  const log = (event: string): void =>
    host.log(`${address} ${identity ? `${identity.key ?? 'guest'} "${identity.name}"` : '-'} ${event}`);

  function drop(why: string): void {
    trouble ??= why;
    socket.destroy();
  }

  function dropAfter(ms: number, why: string): void {
    clearTimeout(deadline);
    if (!socket.destroyed) deadline = setTimeout(drop, ms, why);
  }

  function dismiss(why: Dismissal): void {
    if (trouble) return;
    trouble = why;
    if (!leaving) socket.destroy();
    leaving?.abort(why);
    dropAfter(limits.graceMs, why);
  }

  function play(identity: Identity, signal: AbortSignal, request: Request): void {
    // ssh2 would loop for ever to cut output into packets of no size.
    if (!(request.channel.outgoing as { packetSize: number }).packetSize) throw new Error('Bad packet size');
    if (!trouble) clearTimeout(deadline);
    if (seats.size >= limits.players) dismiss('full');
    seat = runSession(host, { socket, identity, dismiss, signal }, request)
      .catch((error) => drop(String(error)))
      .then(() => {
        if (seat) seats.delete(seat);
        seat = undefined;
      });
    seats.add(seat);
  }

  function open(session: Session, identity: Identity): void {
    const current = new AbortController();
    leaving = current;
    awaitRequest(session, host, (request) => play(identity, current.signal, request));
    session.once('close', () => {
      current.abort();
      leaving = undefined;
      if (!trouble) dropAfter(limits.loginMs, 'no session in time');
    });
  }

  function greet(client: Connection): void {
    client.on('error', (error) => drop(error.message));
    client.on('authentication', (attempt) => {
      if (++attempts > limits.loginAttempts) return drop('too many login attempts');
      authenticate(attempt, (admitted) => {
        identity = admitted;
        log('logged in');
      });
    });
    client.on('session', (accept, reject) =>
      identity && !leaving && !seat && !trouble ? open(accept(), identity) : reject(),
    );
  }

  dropAfter(limits.loginMs, 'no session in time');
  socket.once('close', () => {
    clearTimeout(deadline);
    leaving?.abort();
    if (trouble) log(`dropped: ${trouble}`);
    else if (!identity) log('left before logging in');
  });
  // A server for each socket, because ssh2 does not say which socket a client came by.
  new ssh2.Server(configOf(host), greet).injectSocket(socket);
  throttle(socket, limits, () => drop('stalled'));
  return dismiss;
}
