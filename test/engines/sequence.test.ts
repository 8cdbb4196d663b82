import fc from 'fast-check';
import { expect, test } from 'vitest';
import { append, longestCopied, type Sequence } from '../../source/engines/sequence.js';

test('a sequence reads as an array does, however many others have grown from it', () => {
  const growths = fc.array(fc.tuple(fc.nat(), fc.array(fc.nat(), { maxLength: 3 })), { maxLength: 12 });
  const index = fc.integer({ min: -20, max: 20 });
  const property = fc.property(growths, index, index, (steps, start, end) => {
    // It starts just short of the length from which sequences share their items.
    const first = [...Array(longestCopied - 2).keys()];
    const all: [Sequence<number>, number[]][] = [[first, first]];
    for (const [parent, added] of steps) {
      const [sequence, array] = all[parent % all.length];
      all.push([append(sequence, added), [...array, ...added]]);
    }
    for (const [sequence, array] of all) {
      expect([...sequence]).toEqual(array);
      expect([sequence.length, sequence.at(start)]).toEqual([array.length, array.at(start)]);
      expect(sequence.slice(start, end)).toEqual(array.slice(start, end));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
