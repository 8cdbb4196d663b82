import type { Socket } from 'node:net';
import { type Duplex, Writable } from 'node:stream';

/** The streams that a protocol gives a session, shaped as an SSH channel is. */
export type Channel = Duplex & { readonly stderr: Writable; exit(code: number): void };

export type SessionOutput = {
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
  aroundDraft(text: string): string;
  /** Called when more than `queuedBytes` wait behind the write in progress. */
  onStalled(): void;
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
    if (this.writableLength - this.#inProgress > this.#options.queuedBytes) this.#options.onStalled();
    return hasRoom;
  }

  override _write(bytes: Buffer, _: BufferEncoding, done: Done): void {
    this.#inProgress = bytes.length;
    this.#send(this.#options.isTerminal ? withReturns(bytes) : bytes, done);
  }
}

/** Passes the app's output to a channel. A write is done when the client has made room for it. */
export function openOutput(channel: Channel, socket: Socket, options: Options): SessionOutput {
  // ssh2 throws at a write to a connection that has ended.
  const isConnected = (): boolean => socket.readable && socket.writable;

  /** Sends a slice at a time. ssh2 trusts the window that a client claims, so this also waits for the socket. */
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
  // An error here means that the client has gone, which its socket reports anyway.
  for (const stream of new Set([channel, channel.stderr, output, errors])) stream.on('error', () => {});

  return {
    output,
    errors,
    echo: (text) => void output.enqueue(text),
    async finish(code) {
      await Promise.all([output, errors].map((stream) => new Promise((done) => stream.enqueue('', done))));
      if (!isConnected()) return;
      channel.exit(code);
      channel.end();
    },
  };
}
