import { strategyTree } from './strategies.js';
import { movesToFind, type Tree } from './strategy.js';

export type { Tree };

/** The Ace's whole strategy, for a game that starts with `points` to spend on chances. */
export function aceTree(size: number, points = 0): Tree {
  const tree = strategyTree(size, { points });
  if (!tree) throw new RangeError(`There is no strategy for ${size} digits and ${points} points`);
  return tree;
}

export const aceMoves = (secret: string, points = 0): string[] =>
  movesToFind(aceTree(secret.length, points), secret);
