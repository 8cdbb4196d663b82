// Accepts sockets for every way into the host, under one set of limits.
import { once } from 'node:events';
import { type AddressInfo, createServer, type Server as Listener, type Socket } from 'node:net';
import { type Client, createClient } from './client.js';
import type { Host } from './host.js';
import { networkOf, throttle } from './limits.js';
import { createPlayers, type Players } from './players.js';

/** A way into the host. It finds out who a client is and what they ask for, and hands that to `players`. */
export type Protocol = {
  serve(client: Client, players: Players): void;
  /** The bytes that tell a client, before it has said anything, why it is not served. */
  refusal(reason: string): Buffer | string;
};

export type Server = {
  /** Rejects with the system's error if it cannot listen there. */
  listen(protocol: Protocol, address: string, port: number): Promise<AddressInfo>;
  /** Tells every player why, and resolves when all have gone and their games are stored. */
  close(): Promise<void>;
};

export function startServer(host: Host): Server {
  const { limits } = host;
  const players = createPlayers(host);
  const listeners: Listener[] = [];
  const clients = new Set<Client>();

  function refuse(socket: Socket, protocol: Protocol): void {
    host.log(`${socket.remoteAddress} - dropped: too many connections`);
    // The text is English because the client's language is not known yet. Its greeting is read and thrown
    // away, since closing with unread input would reset the connection and lose the text.
    socket.end(protocol.refusal('Too many connections from your address.')).resume();
    setTimeout(() => socket.destroy(), limits.graceMs).unref();
  }

  function accept(socket: Socket, protocol: Protocol): void {
    // Every error is followed by `close`, which is where things are cleared up.
    socket.on('error', () => {});
    const network = networkOf(socket.remoteAddress ?? '');
    const neighbours = [...clients].filter(({ address }) => address === network);
    if (clients.size >= limits.connections) socket.destroy();
    else if (neighbours.length >= limits.perAddress) refuse(socket, protocol);
    else {
      const client = createClient(host, socket);
      clients.add(client);
      socket.once('close', () => clients.delete(client));
      protocol.serve(client, players);
      throttle(socket, limits, () => client.drop('stalled'));
    }
  }

  return {
    async listen(protocol, address, port) {
      // Without `noDelay`, a frame could wait 40 ms for the one before it to be acknowledged.
      const listener = createServer({ noDelay: true }, (socket) => accept(socket, protocol));
      listener.maxConnections = limits.connections;
      // After a restart every player may come back at once, and Node's own backlog is 511.
      const backlog = Math.max(511, limits.players);
      await once(listener.listen({ port, host: address, backlog }), 'listening');
      listeners.push(listener.on('error', (error) => host.log(String(error))));
      return listener.address() as AddressInfo;
    },
    async close() {
      const closing = [
        ...listeners.map((listener) => listener.close()),
        ...[...clients].map((c) => c.socket),
      ];
      const closed = closing.map((each) => new Promise((resolve) => each.once('close', resolve)));
      for (const client of clients) client.dismiss('shutdown');
      await Promise.all([...closed, players.close()]);
    },
  };
}
