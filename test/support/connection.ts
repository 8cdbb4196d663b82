import { PassThrough, Readable, Writable } from 'node:stream';
import type { Connection } from '../../source/terminal/connection.js';

/** A connection in this process that is given `reads`, one after another, and records what it is sent. */
export function fakeConnection(reads: readonly (string | Buffer)[], env: Connection['env'] = {}) {
  const written = { out: '', errors: '' };
  const sink = (name: keyof typeof written) =>
    new Writable({
      write(bytes, _, done) {
        written[name] += bytes;
        done();
      },
    });
  const input = Readable.from(reads).pipe(new PassThrough({ objectMode: true }));
  const { signal } = new AbortController();
  return { written, connection: { input, output: sink('out'), errors: sink('errors'), env, signal } };
}

export const fakeTty = () => ({
  size: () => ({ columns: 80, rows: 24 }),
  onChange: () => () => {},
  setRaw() {},
});
