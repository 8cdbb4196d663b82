import { on } from 'node:events';
import type { Readable } from 'node:stream';

export const tooLong = Symbol('a line that is too long');

/** The lines of a stream, ended by LF, CRLF or CR. A line of over `longestLine` bytes is reported at once, and dropped. */
export async function* readLines(
  input: Readable,
  signal: AbortSignal,
  longestLine = 4096,
): AsyncGenerator<string | typeof tooLong> {
  if (input.destroyed || input.readableEnded) return;
  // Bytes are held one to a character, since a read may end inside a Korean letter.
  const decode = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();
  let line = '';
  let isDropping = false;
  let previous = '';

  const chunks = on(input, 'data', { signal, close: ['end', 'close'], highWaterMark: 1, lowWaterMark: 1 });
  for await (const [chunk] of chunks) {
    for (const piece of Buffer.from(chunk)
      .toString('latin1')
      .match(/[^\r\n]+|./gs) ?? []) {
      if (piece === '\r' || (piece === '\n' && previous !== '\r')) {
        if (!isDropping) yield decode(line);
        line = '';
        isDropping = false;
      } else if (piece !== '\n' && !isDropping) {
        line += piece;
        isDropping = line.length > longestLine;
        if (isDropping) yield tooLong;
      }
      previous = piece;
    }
  }
  if (line && !isDropping) yield decode(line);
}
