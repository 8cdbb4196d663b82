import { type Readable, Transform } from 'node:stream';
import { createMeter, type Limits } from './limits.js';
import { createLineEditor } from './line-editor.js';

export type SessionInput = {
  readonly input: Readable;
  setRaw(raw: boolean): void;
  /** Wraps the app's output so that a half-typed line is shown again below it. */
  aroundDraft(text: string): string;
};

type Listener = {
  echo(text: string): void;
  onInterrupt(): void;
  onFlood(): void;
};

/** Passes a channel's input to the app within the rate limit. A terminal's comes in lines until `setRaw`. */
export function openInput(
  channel: Readable,
  isTerminal: boolean,
  limits: Limits,
  listener: Listener,
): SessionInput {
  const meter = createMeter(limits.input);
  const editor = createLineEditor();
  let isRaw = !isTerminal;
  let timer: NodeJS.Timeout | undefined;

  function editLine(bytes: Buffer): void {
    const { echo, lines, stop } = editor.type(bytes);
    listener.echo(echo);
    if (lines) input.push(lines);
    if (stop === 'interrupt') listener.onInterrupt();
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
      if (wait > 0 && isTerminal) listener.onFlood();
      else if (wait > 0) timer = setTimeout(next, wait, null, bytes);
      else if (isRaw) next(null, bytes);
      else next(null, void editLine(bytes));
    },
    destroy(error, done) {
      clearTimeout(timer);
      done(error);
    },
  });
  // Lines typed after Ctrl+D have nowhere to go.
  input.on('error', () => {});

  // With `pipe`, ssh2 would queue megabytes for each client before it held one back.
  channel.on('end', () => input.end());
  channel.on('data', (bytes: Buffer) => {
    if (input.writableLength > limits.queuedBytes) listener.onFlood();
    else if (input.writable) input.write(bytes);
  });

  return {
    input,
    aroundDraft: (text) => (isRaw || input.destroyed ? text : editor.around(text)),
    setRaw: (raw) => (isRaw = raw),
  };
}
