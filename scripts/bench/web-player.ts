import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { WebSocket } from 'ws';
import type { Link, Window } from './recording.js';

/** A new browser at that address, speaking as the page does. */
export async function openPage(url: string, name: string, { columns, rows }: Window): Promise<Link> {
  const { headers } = await fetch(new URL('/identity', url), { method: 'PUT', body: name });
  const socket = new WebSocket(`${url}?columns=${columns}&rows=${rows}`, {
    headers: { cookie: headers.get('set-cookie')?.split(';')[0] },
  });
  const output = new PassThrough();
  socket.on('message', (data, isBinary) => isBinary && output.write(data));
  await once(socket, 'open');
  return {
    output,
    press: (text) => socket.send(JSON.stringify({ type: 'input', text })),
    close: () => socket.terminate(),
  };
}
