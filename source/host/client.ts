// One socket, from its first byte until it closes, whichever protocol it speaks.
import type { Socket } from 'node:net';
import type { Host } from './host.js';
import { type Lifetime, startLifetime } from './lifetime.js';
import { describeBug } from './log.js';

/** `key` is a fingerprint that the client has proved to be its own. A guest has none. */
export type Identity = { readonly name: string; readonly key?: string };

export type Client = Lifetime & {
  readonly socket: Socket;
  readonly address: string;
  logIn(identity: Identity): void;
  logBug(error: unknown): void;
  /** Logs a programming error, and drops this client alone. */
  crash(error: unknown): void;
};

export function createClient(host: Host, socket: Socket): Client {
  const address = socket.remoteAddress ?? '';
  const lifetime = startLifetime(socket, host.limits);
  let who: string | undefined;
  const log = (event: string): void => host.log(`${address} ${who ?? '-'} ${event}`);
  const logBug = (error: unknown): void => describeBug(error).forEach(log);

  socket.once('close', () => {
    if (lifetime.dropReason()) log(`dropped: ${lifetime.dropReason()}`);
    else if (!who) log('left before logging in');
  });
  return {
    ...lifetime,
    socket,
    address,
    logIn({ key, name }) {
      who = `${key ?? 'guest'} "${name}"`;
      log('logged in');
    },
    logBug,
    crash(error) {
      logBug(error);
      lifetime.drop(String(error));
    },
  };
}
