import type { Random } from './contract.js';

/**
 * Returns a seeded generator: a Weyl sequence, mixed by MurmurHash3's finaliser. A bridge's signs are drawn
 * from it, so its numbers must never change.
 */
export function seededRandom(seed: number): Random {
  let counter = seed;
  return (bound) => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}
