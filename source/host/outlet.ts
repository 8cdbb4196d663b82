import type { Socket } from 'node:net';
import { Writable } from 'node:stream';
import type { ServerChannel } from 'ssh2';

export type Outlet = {
  readonly output: Writable;
  readonly errors: Writable;
  /** The bytes behind the write in progress. A writer that waits its turn queues none, however much it has. */
  queued(): number;
  /** Sends the exit status after all that was written, and closes the channel. */
  finish(code: number): Promise<void>;
};

const sliceBytes = 16 * 1024;

/** What the app writes to a channel. A write is done when the client has made room for it. */
export function openOutlet(channel: ServerChannel, socket: Socket, isTerminal: boolean): Outlet {
  let inProgress = 0;
  // ssh2 throws at a write to a connection that has ended.
  const isConnected = (): boolean => socket.readable && socket.writable;

  /** ssh2 heeds only the window that the client claims to have, so the socket's own limit is heeded here. */
  function send(target: Writable, bytes: Buffer, done: () => void): void {
    if (bytes.length === 0 || !target.writable || !isConnected()) done();
    else if (socket.writableNeedDrain) socket.once('drain', () => send(target, bytes, done));
    else target.write(bytes.subarray(0, sliceBytes), () => send(target, bytes.subarray(sliceBytes), done));
  }

  const output = new Writable({
    write(bytes: Buffer, _, done) {
      inProgress = bytes.length;
      // The client's terminal is raw, so a bare LF would not return to the margin.
      send(channel, isTerminal ? Buffer.from(String(bytes).replaceAll('\n', '\r\n')) : bytes, done);
    },
  });
  const errors = isTerminal
    ? output
    : new Writable({ write: (bytes: Buffer, _, done) => send(channel.stderr, bytes, done) });
  // These mean that the client has gone, which the session learns of anyway.
  for (const stream of new Set([channel, channel.stderr, output, errors])) stream.on('error', () => {});

  const flushed = (stream: Writable): Promise<unknown> => new Promise((resolve) => stream.write('', resolve));

  return {
    output,
    errors,
    queued: () => output.writableLength - inProgress,
    async finish(code) {
      await Promise.all([flushed(output), flushed(errors)]);
      if (!isConnected()) return;
      channel.exit(code);
      channel.end();
    },
  };
}
