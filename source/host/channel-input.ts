import { type Readable, Transform } from 'node:stream';
import { createMeter, type Limits } from './limits.js';
import { createLineEditor } from './line-editor.js';

export type ChannelInput = {
  readonly input: Readable;
  setRaw(raw: boolean): void;
  /** What to send for a text of the app's, so that a half-typed line stays whole and last. */
  aroundDraft(text: string): string;
};

type Listener = {
  echo(text: string): void;
  interrupted(): void;
  flooded(): void;
};

/** What the app reads of a channel: within the input rate, and from a terminal in lines until it goes raw. */
export function openChannelInput(
  channel: Readable,
  isTerminal: boolean,
  limits: Limits,
  listener: Listener,
): ChannelInput {
  const meter = createMeter(limits.input);
  const editor = createLineEditor();
  let isRaw = !isTerminal;
  let timer: NodeJS.Timeout | undefined;

  function cook(bytes: Buffer): void {
    const { echo, lines, stop } = editor.type(bytes);
    listener.echo(echo);
    if (lines) input.push(lines);
    if (stop === 'interrupt') listener.interrupted();
    if (stop === 'end') input.push(null);
  }

  const input = new Transform({
    // Keys typed ahead are held until the app reads, as only then is it known whether it wants them raw.
    construct(ready) {
      if (this.readableFlowing) setImmediate(ready);
      else this.once('resume', () => setImmediate(ready));
    },
    transform(bytes: Buffer, _, next) {
      const wait = meter(bytes.length);
      // A pipe can be made to wait. A person's next keys would be stuck behind the flood.
      if (wait > 0 && isTerminal) listener.flooded();
      else if (wait > 0) timer = setTimeout(next, wait, null, bytes);
      else if (isRaw) next(null, bytes);
      else next(null, void cook(bytes));
    },
    destroy(error, done) {
      clearTimeout(timer);
      done(error);
    },
  });
  // Lines typed after Ctrl+D have nowhere to go.
  input.on('error', () => {});

  // Not `pipe`: ssh2 would queue megabytes for each client before it held one back.
  channel.on('end', () => input.end());
  channel.on('data', (bytes: Buffer) => {
    if (input.writableLength > limits.queuedBytes) listener.flooded();
    else if (input.writable) input.write(bytes);
  });

  return {
    input,
    aroundDraft: (text) => (isRaw || input.destroyed ? text : editor.around(text)),
    setRaw(raw) {
      isRaw = raw;
    },
  };
}
