import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { type ClientOptions, WebSocket } from 'ws';
import { type Caller, startSsh } from '../../support/ssh.js';

export const withWeb = ['--web', '--web-port', '0'];

/** Gives a name as the page does, and returns the cookie. */
export async function cookieFor(url: string, name: string): Promise<string> {
  const response = await fetch(`${url}/identity`, { method: 'PUT', body: name });
  return response.headers.get('set-cookie')?.split(';')[0] ?? '';
}

/** The page's WebSocket, without a browser. */
export function openPage(url: string, cookie: string, options: ClientOptions = {}) {
  const socket = new WebSocket(url.replace('http', 'ws'), { headers: { cookie }, ...options });
  onTestFinished(() => socket.terminate());
  let [output, statuses] = ['', [] as Record<string, unknown>[]];
  socket.on('message', (data, isBinary) => {
    if (isBinary) output += data;
    else statuses = [...statuses, JSON.parse(String(data))];
  });
  const shown = (): string => stripVTControlCharacters(output);
  return {
    socket: socket.on('error', () => {}),
    closed: new Promise((resolve) => socket.once('close', (code, reason) => resolve(`${code} ${reason}`))),
    shown,
    status: () => statuses.at(-1),
    drawn: () => expect.poll(shown).toContain('╯'),
    type: (text: string) => socket.send(JSON.stringify({ type: 'input', text })),
  };
}

/** Opens a race over SSH, with an organiser who watches. */
export async function openRace(caller: Caller, flags = '--secret 123') {
  const organiser = startSsh({ ...caller, user: 'teacher' }, `race ${flags}`);
  await expect.poll(organiser.stdout).toMatch(/\b[B-Z]{4}\b/);
  const code = /\b[B-DF-HJ-NP-TV-XZ]{4}\b/.exec(organiser.stdout())?.[0] ?? '';
  return { code, news: organiser.stdout, say: (line: string) => organiser.child.stdin.write(`${line}\n`) };
}

/** A network between a browser and a host on loopback, which can fail in either of two ways. */
export async function unreliableNetwork(url: string) {
  const sockets = new Set<Socket>();
  const network = {
    target: url,
    url: '',
    isUp: true,
    /** Both ends are told. */
    cut(): void {
      for (const socket of sockets) socket.destroy();
    },
    /** Neither end is told, as when a phone leaves the Wi-Fi. */
    freeze(): void {
      for (const socket of sockets) socket.unpipe();
    },
  };
  const server = createServer((near) => {
    if (!network.isUp) return void near.destroy();
    const far = connect(Number(new URL(network.target).port), '127.0.0.1');
    for (const [one, other] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(one);
      one.on('error', () => other.destroy()).pipe(other);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    network.cut();
  });
  network.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return network;
}
