import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import type { Dismissal } from '../text/host.js';
import { type Seats, serveClient } from './client.js';
import type { Host } from './host.js';
import { turnAway } from './socket.js';

export type Server = {
  readonly address: AddressInfo;
  /** Tells every player why, and resolves when all have gone and their games are stored. */
  close(): Promise<void>;
};

/** Rejects with the system's error if it cannot listen there. */
export async function listen(host: Host, address: string, port: number): Promise<Server> {
  const { limits } = host;
  const seats: Seats = new Set();
  const clients = new Set<{ from?: string; gone: Promise<unknown>; dismiss(why: Dismissal): void }>();

  function accept(socket: Socket): void {
    const from = socket.remoteAddress;
    // Every error ends in `close`, which is where things are cleared up.
    socket.on('error', () => {});
    if ([...clients].filter((client) => client.from === from).length >= limits.perAddress) {
      host.log(`${from} - dropped: too many connections`);
      // Not translated: the client's language is not known yet, and OpenSSH would print Korean as escapes.
      turnAway(socket, 'Too many connections from your address.', limits.graceMs);
      return;
    }
    const dismiss = serveClient(host, socket, seats);
    const gone = new Promise((resolve) => socket.once('close', resolve));
    const client = { from, dismiss, gone };
    clients.add(client);
    void gone.then(() => clients.delete(client));
  }

  // Without `noDelay`, a frame could wait 40 ms for the one before it to be acknowledged.
  const server = createServer({ noDelay: true }, accept);
  server.maxConnections = limits.connections;
  await once(server.listen(port, address), 'listening');
  server.on('error', (error) => host.log(String(error)));

  return {
    address: server.address() as AddressInfo,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const client of clients) client.dismiss('shutdown');
      await Promise.all([closed, ...seats, ...[...clients].map(({ gone }) => gone)]);
    },
  };
}
