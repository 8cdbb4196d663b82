import type { Readable } from 'node:stream';
import { asLatin, asTyped, chordOf, createDecoder, keys } from './keys.js';

/** The most that may be pasted at once, in bytes, or wait its turn, in keys. */
const limit = 4096;
/** Nobody types this many bytes between two reads, so they are a paste and more may follow. */
const pasteBytes = 64;
const pasteGapMs = 100;
/** A lone Esc is played after this long. */
const loneEscapeMs = 50;
/** The rest of a sequence is awaited this long: a second on a slow link, and a little for a busy host. */
const cutSequenceMs = 1250;

export type Keyboard = {
  /**
   * Takes the next key or mouse report, if there is one. The end of input reads as Ctrl+D. Capitals and Hangul
   * are kept only with `isWords`, which is given key by key because type-ahead may lead into a field for words.
   */
  next(isWords?: boolean): string | undefined;
  /** Whether a Ctrl+C is among the waiting keys. */
  interrupted(): boolean;
  stop(): void;
};

type Listener = { ready(): void; overflow(): void; answered(answer: string): void };

/** Queues the keys of a stream, however its bytes are cut into reads. */
export function openKeyboard(input: Readable, listener: Listener): Keyboard {
  const decoder = createDecoder(listener.answered, asTyped);
  let queue: string[] = [];
  let ended = input.readableEnded || input.destroyed;
  let escapeTimer: NodeJS.Timeout | undefined;
  let sequenceTimer: NodeJS.Timeout | undefined;
  // No key is played while a paste is arriving, so that one too long can be dropped whole.
  let paste: { bytes: number; dropped: boolean; timer: NodeJS.Timeout } | undefined;

  function awaitPaste(): NonNullable<typeof paste> {
    paste ??= { bytes: 0, dropped: false, timer: setTimeout(endPaste, pasteGapMs) };
    paste.timer.refresh();
    return paste;
  }

  function endPaste(): void {
    paste = undefined;
    listener.ready();
  }

  function enqueue(arrived: readonly string[]): void {
    queue = queue.concat(arrived);
    if (queue.length > limit || paste?.dropped || (paste?.bytes ?? 0) > limit) {
      const flood = paste ?? awaitPaste();
      queue = queue.includes(keys.ctrlC) ? [keys.ctrlC] : [];
      if (!flood.dropped) listener.overflow();
      flood.dropped = true;
    }
    listener.ready();
  }

  function read(chunk: Buffer | string): void {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    // A spun wheel sends as many bytes, but is not a paste.
    if (bytes.length >= pasteBytes && !bytes.includes('\x1b[<')) awaitPaste();
    if (paste) paste.bytes += bytes.length;
    const chord = decoder.held() === 0 && !paste ? chordOf(bytes) : undefined;
    const arrived = chord ? [...decoder.flush(), ...chord] : decoder.read(bytes);
    clearTimeout(escapeTimer);
    clearTimeout(sequenceTimer);
    if (decoder.held() > 0) {
      escapeTimer = setTimeout(() => enqueue(decoder.playEscape()), loneEscapeMs);
      sequenceTimer = setTimeout(() => enqueue(decoder.flush()), cutSequenceMs);
    }
    enqueue(arrived);
  }

  function end(): void {
    ended = true;
    enqueue(decoder.flush());
  }

  input.on('data', read).on('end', end).on('close', end).resume();

  return {
    next(isWords) {
      if (paste && !paste.dropped) return undefined;
      const [first = ''] = queue;
      if (!isWords && /^[A-Z\x80-\uffff]/.test(first)) queue.splice(0, 1, ...asLatin(first));
      return queue.shift() ?? (ended ? keys.ctrlD : undefined);
    },
    interrupted: () => queue.includes(keys.ctrlC),
    stop() {
      input.off('data', read).off('end', end).off('close', end).pause();
      for (const timer of [escapeTimer, sequenceTimer, paste?.timer]) clearTimeout(timer);
    },
  };
}
