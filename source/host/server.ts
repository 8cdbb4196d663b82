import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { rosterOf } from '../store/players/roster.js';
import type { Dismissal } from '../text/host.js';
import { watchBlocks } from './blocks.js';
import { type RunningApps, serveClient } from './client.js';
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
  const apps: RunningApps = new Set();
  const blocks = watchBlocks(rosterOf(host.store.database), host.rooms.setBlocked);
  const clients = new Set<{ gone: Promise<unknown>; dismiss(why: Dismissal): void }>();
  const socketsByAddress = new Map<string | undefined, number>();

  function count(from: string | undefined, change: number): void {
    const sockets = (socketsByAddress.get(from) ?? 0) + change;
    if (sockets > 0) socketsByAddress.set(from, sockets);
    else socketsByAddress.delete(from);
  }

  function accept(socket: Socket): void {
    const from = socket.remoteAddress;
    // Every error ends in `close`, which is where things are cleared up.
    socket.on('error', () => {});
    if ((socketsByAddress.get(from) ?? 0) >= limits.perAddress) {
      host.log(`${from} - dropped: too many connections`);
      // Not translated: the client's language is not known yet, and OpenSSH would print Korean as escapes.
      turnAway(socket, 'Too many connections from your address.', limits.graceMs);
      return;
    }
    const dismiss = serveClient(host, socket, apps, blocks);
    const gone = new Promise((resolve) => socket.once('close', resolve));
    const client = { dismiss, gone };
    clients.add(client);
    count(from, 1);
    void gone.then(() => {
      clients.delete(client);
      count(from, -1);
    });
  }

  // Without `noDelay`, a frame could wait 40 ms for the one before it to be acknowledged.
  const server = createServer({ noDelay: true }, accept);
  server.maxConnections = limits.connections;
  // After a restart every player may come back at once, and Node's own backlog is 511.
  await once(server.listen({ port, host: address, backlog: Math.max(511, limits.players) }), 'listening');
  server.on('error', (error) => host.log(String(error)));

  return {
    address: server.address() as AddressInfo,
    async close() {
      blocks.close();
      const closed = new Promise((resolve) => server.close(resolve));
      for (const client of clients) client.dismiss('shutdown');
      await Promise.all([closed, ...apps, ...[...clients].map(({ gone }) => gone)]);
    },
  };
}
