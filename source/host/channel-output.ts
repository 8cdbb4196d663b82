import type { Socket } from 'node:net';
import { Writable } from 'node:stream';
import type { ServerChannel } from 'ssh2';

export type ChannelOutput = {
  readonly output: Writable;
  readonly errors: Writable;
  /** Shows the player what they type, in its turn among the app's output. */
  echo(text: string): void;
  /** Sends the exit status after all that was written, and closes the channel. */
  finish(code: number): Promise<void>;
};

type Options = {
  readonly isTerminal: boolean;
  readonly queuedBytes: number;
  /** Gives what to send for a text of the app's, so that it does not run into a line being typed. */
  aroundDraft(text: string): string;
  /** More than `queuedBytes` wait behind the write in progress. A writer that waits its turn queues none. */
  stalled(): void;
};

type Done = (error?: Error | null) => void;

const sliceBytes = 16 * 1024;

/** The client's terminal is raw, so a bare LF would not return to the margin. */
const withReturns = (bytes: Buffer): Buffer =>
  bytes.includes(0x0a) ? Buffer.from(String(bytes).replaceAll('\n', '\r\n')) : bytes;

/** A stream that sees each write as it is made. `_write` alone sees none while a reader is stuck. */
class WatchedOutput extends Writable {
  readonly #options: Options;
  readonly #send: (bytes: Buffer, done: Done) => void;
  #inProgress = 0;

  constructor(options: Options, send: (bytes: Buffer, done: Done) => void) {
    super();
    this.#options = options;
    this.#send = send;
  }

  override write(text: string | Buffer, second?: BufferEncoding | Done, third?: Done): boolean {
    const shown = typeof text === 'string' ? this.#options.aroundDraft(text) : text;
    return this.enqueue(shown, typeof second === 'function' ? second : third);
  }

  enqueue(text: string | Buffer, done?: Done): boolean {
    const hasRoom = super.write(text, done);
    if (this.writableLength - this.#inProgress > this.#options.queuedBytes) this.#options.stalled();
    return hasRoom;
  }

  override _write(bytes: Buffer, _: BufferEncoding, done: Done): void {
    this.#inProgress = bytes.length;
    this.#send(this.#options.isTerminal ? withReturns(bytes) : bytes, done);
  }
}

/** What the app writes to a channel. A write is done when the client has made room for it. */
export function openChannelOutput(channel: ServerChannel, socket: Socket, options: Options): ChannelOutput {
  // ssh2 throws at a write to a connection that has ended.
  const isConnected = (): boolean => socket.readable && socket.writable;

  /** ssh2 heeds only the window that the client claims to have, so the socket's own limit is heeded here. */
  function send(target: Writable, bytes: Buffer, done: Done): void {
    if (bytes.length === 0 || !target.writable || !isConnected()) done();
    else if (socket.writableNeedDrain) socket.once('drain', () => send(target, bytes, done));
    else {
      // ssh2 writes a packet in three parts, which would be three system calls and three TCP segments.
      socket.cork();
      try {
        target.write(bytes.subarray(0, sliceBytes), () => send(target, bytes.subarray(sliceBytes), done));
      } finally {
        socket.uncork();
      }
    }
  }

  const streamTo = (target: Writable): WatchedOutput =>
    new WatchedOutput(options, (bytes, done) => send(target, bytes, done));
  const output = streamTo(channel);
  const errors = options.isTerminal ? output : streamTo(channel.stderr);
  // These mean that the client has gone, which its socket reports anyway.
  for (const stream of new Set([channel, channel.stderr, output, errors])) stream.on('error', () => {});

  const flushed = (stream: WatchedOutput): Promise<unknown> =>
    new Promise((resolve) => stream.enqueue('', resolve));

  return {
    output,
    errors,
    echo: (text) => void output.enqueue(text),
    async finish(code) {
      await Promise.all([flushed(output), flushed(errors)]);
      if (!isConnected()) return;
      channel.exit(code);
      channel.end();
    },
  };
}
