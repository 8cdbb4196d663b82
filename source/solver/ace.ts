import three from './strategies/3.json' with { type: 'json' };
import four from './strategies/4.json' with { type: 'json' };
import five from './strategies/5.json' with { type: 'json' };
import { guessesToFind, type Tree, unpackStrategy } from './strategy.js';

export type { Tree };

/** Written by `scripts/strategies.ts`. */
const strategies: Readonly<Record<number, string>> = { 3: three, 4: four, 5: five };
const trees = new Map<number, Tree>();

/** The Ace's whole strategy, unpacked on first use. */
export function aceTree(size: number): Tree {
  const packed = strategies[size];
  if (packed === undefined) throw new RangeError(`There is no strategy for ${size} digits`);
  const tree = trees.get(size) ?? unpackStrategy(size, packed);
  trees.set(size, tree);
  return tree;
}

export const aceGuesses = (secret: string): number => guessesToFind(aceTree(secret.length), secret);
