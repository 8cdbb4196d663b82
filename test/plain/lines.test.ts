import { PassThrough, Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLines, tooLong } from '../../source/plain/lines.js';
import { cutAt, cuts } from '../terminal/fake.js';

const { signal } = new AbortController();

async function linesOf(reads: Buffer[]) {
  const lines: unknown[] = [];
  for await (const line of readLines(Readable.from(reads), signal)) lines.push(line);
  return lines;
}

test('lines are the same however they end, and however their bytes are cut', async () => {
  const bytes = Buffer.from(`1\r\n\n아웃\r${'9'.repeat(4097)}\r\n${'8'.repeat(4096)}\nlast`);
  const check = fc.asyncProperty(cuts, async (places) => {
    expect(await linesOf(cutAt(bytes, places))).toEqual(['1', '', '아웃', tooLong, '8'.repeat(4096), 'last']);
  });
  await fc.assert(check, { seed: 1 });
});

test('a line that never ends is refused as soon as it is too long', async () => {
  const input = new PassThrough();
  input.write('x'.repeat(5000));
  expect((await readLines(input, signal).next()).value).toBe(tooLong);
});

test('random bytes give the same lines in pieces as whole', async () => {
  const check = fc.asyncProperty(
    fc.uint8Array({ maxLength: 2000, size: 'max' }),
    cuts,
    async (array, places) => {
      const bytes = Buffer.from(array);
      expect(await linesOf(cutAt(bytes, places))).toEqual(await linesOf([bytes]));
    },
  );
  await fc.assert(check, { seed: 2 });
});
