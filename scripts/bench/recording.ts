// A terminal whose output is only kept while a benchmark runs, and is read as screens afterwards.
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import type { Client } from 'ssh2';
import { exec, logIn } from './ssh-player.js';

export type Window = { readonly columns: number; readonly rows: number };

/** One player's connection, by either way in. */
export type Link = { readonly output: Readable; press(key: string): void; close(): void };

export type Recording = {
  close(): void;
  /** Gives the time at which it was pressed. */
  press(key: string): number;
  /** Waits until the screen shows this, and gives the match and when it first came. */
  shows(pattern: RegExp): Promise<{ at: number; text: string }>;
  /** Every screen since the last call of this or of `shows`, with the time at which it came. */
  screens(): AsyncIterable<{ at: number; screen: string }>;
  bytes(): number;
};

type Protocol = { session(id: number, window: number, packet: number): void };

/** A client never widens a window that it believes to be 2 MB, so after `bytes` the host can send no more. */
function stopReadingAfter(client: Client, bytes: number): void {
  const { _protocol: protocol } = client as unknown as { _protocol: Protocol };
  const session = protocol.session.bind(protocol);
  protocol.session = (id, _, packet) => session(id, bytes, packet);
}

export async function record(
  port: number,
  name: string,
  command: string,
  { columns, rows }: Window,
  mostBytes?: number,
): Promise<Recording> {
  const { client, send } = await logIn(port, name);
  if (mostBytes) stopReadingAfter(client, mostBytes);
  const channel = await exec(client, command, { term: 'xterm-256color', cols: columns, rows });
  const link = { output: channel, press: (key: string) => send(channel, key), close: () => client.destroy() };
  return recordLink(link, name, { columns, rows });
}

export async function recordLink(
  { output, press, close }: Link,
  name: string,
  { columns, rows }: Window,
): Promise<Recording> {
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, logLevel: 'off' });
  const unread: { at: number; chunk: Buffer }[] = [];
  let bytes = 0;
  output.on('data', (chunk: Buffer) => {
    unread.push({ at: performance.now(), chunk });
    bytes += chunk.length;
  });
  await once(output, 'data');

  const screen = (): string =>
    Array.from({ length: rows }, (_, row) => terminal.buffer.active.getLine(row)?.translateToString()).join(
      '\n',
    );

  async function* screens(): ReturnType<Recording['screens']> {
    const drawn = unread
      .splice(0)
      .map(
        ({ at, chunk }) =>
          new Promise<{ at: number; screen: string }>((resolve) =>
            terminal.write(chunk, () => resolve({ at, screen: screen() })),
          ),
      );
    yield* await Promise.all(drawn);
  }

  return {
    close,
    screens,
    bytes: () => bytes,
    press(key) {
      const at = performance.now();
      press(key);
      return at;
    },
    async shows(pattern) {
      for (let tries = 0; tries < 3000; tries++) {
        for await (const drawn of screens()) {
          const text = pattern.exec(drawn.screen)?.[0];
          if (text) return { at: drawn.at, text };
        }
        await sleep(20);
      }
      throw new Error(`${name} never saw ${pattern}:\n${screen()}`);
    },
  };
}
