// One client, from its first byte until its socket closes.
import type { Socket } from 'node:net';
import ssh2, { type ServerConfig, type Connection as SshConnection, type Session as SshSession } from 'ssh2';
import type { Dismissal } from '../text/host.js';
import type { Blocks } from './blocks.js';
import { logBug } from './bugs.js';
import { serveChannel } from './channel.js';
import type { Host } from './host.js';
import { authenticate, type Identity } from './login.js';
import { awaitRequest, type Request } from './request.js';
import { throttle } from './socket.js';

/** One for each player. */
export type RunningApps = Set<Promise<void>>;

const configOf = ({ hostKey, limits }: Host): ServerConfig => ({
  hostKeys: [{ key: hostKey }],
  keepaliveInterval: limits.keepaliveMs,
  algorithms: {
    // One exchange in a large Diffie-Hellman group would hold up every player.
    // The client's order decides. Ours starts with what no client guesses, since ssh2 discards a
    // first packet even when it was guessed right, and Dropbear would wait for ever.
    kex: ['ecdh-sha2-nistp256', 'curve25519-sha256@libssh.org', 'curve25519-sha256'],
    // A compressed packet could unpack to far more than the traffic limit has counted.
    compress: ['none'],
  },
});

/** Gives the way to send this client away. */
export function serveClient(
  host: Host,
  socket: Socket,
  apps: RunningApps,
  blocks: Blocks,
): (why: Dismissal) => void {
  const { limits } = host;
  const address = socket.remoteAddress;
  let identity: Identity | undefined;
  /** Set while a session is open. There is one at a time; OpenSSH then falls back on a new connection. */
  let leaving: AbortController | undefined;
  /** The app may outlast its session by a moment. Waiting for it keeps one client from starting hundreds. */
  let app: Promise<void> | undefined;
  let attempts = 0;
  let trouble: string | undefined;
  let deadline: NodeJS.Timeout | undefined;

  const log = (event: string): void =>
    host.log(`${address} ${identity ? `${identity.key ?? 'guest'} "${identity.name}"` : '-'} ${event}`);

  function crashed(error: unknown): void {
    logBug(log, error);
    drop(String(error));
  }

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

  function startApp(identity: Identity, signal: AbortSignal, request: Request): void {
    // ssh2 would loop for ever to cut output into packets of no size.
    if (!(request.channel.outgoing as { packetSize: number }).packetSize) throw new Error('Bad packet size');
    if (!trouble) clearTimeout(deadline);
    const unwatch = blocks.watch(identity.key, () => dismiss('blocked'));
    if (apps.size >= limits.players) dismiss('full');
    const client = { socket, identity, dismiss, signal, logBug: (error: unknown) => logBug(log, error) };
    app = serveChannel(host, client, request)
      .catch(crashed)
      .then(() => {
        unwatch();
        if (app) apps.delete(app);
        app = undefined;
      });
    apps.add(app);
  }

  function open(session: SshSession, identity: Identity): void {
    const current = new AbortController();
    leaving = current;
    awaitRequest(session, host, (request) => startApp(identity, current.signal, request));
    session.once('close', () => {
      current.abort();
      leaving = undefined;
      if (!trouble) dropAfter(limits.loginMs, 'no session in time');
    });
  }

  function greet(client: SshConnection): void {
    // ssh2 reports a client's mistakes as plain errors, and passes on here what our own listeners throw.
    client.on('error', (error) => (error.name === 'Error' ? drop(error.message) : crashed(error)));
    client.on('authentication', (attempt) => {
      if (++attempts > limits.loginAttempts) return drop('too many login attempts');
      authenticate(attempt, (admitted) => {
        identity = admitted;
        log('logged in');
      });
    });
    client.on('session', (accept, reject) =>
      identity && !leaving && !app && !trouble ? open(accept(), identity) : reject(),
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
