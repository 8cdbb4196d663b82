import type { Rules } from '../engines/contract.js';
import { strategyTree } from './strategies.js';
import { movesToFind, type Tree } from './strategy.js';

/** The Ace's whole strategy, for a game that starts with `points` to spend on chances. */
export function aceTree(rules: Rules, points = 0): Tree {
  const tree = strategyTree(rules, points);
  if (!tree) throw new RangeError(`There is no strategy for ${rules.size} digits and ${points} points`);
  return tree;
}

export const aceMoves = (rules: Rules, secret: string, points = 0): string[] =>
  movesToFind(aceTree(rules, points), secret);
