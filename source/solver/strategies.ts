import { startingPoints } from '../engines/baseball.js';
import type { Rules } from '../engines/contract.js';
import { strategyName } from './par.js';
import { positionOf } from './search.js';
import three from './strategies/3.json' with { type: 'json' };
import threeChances from './strategies/3-chances.json' with { type: 'json' };
import threeZero from './strategies/3-zero.json' with { type: 'json' };
import threeZeroChances from './strategies/3-zero-chances.json' with { type: 'json' };
import four from './strategies/4.json' with { type: 'json' };
import fourChances from './strategies/4-chances.json' with { type: 'json' };
import fourZero from './strategies/4-zero.json' with { type: 'json' };
import fourZeroChances from './strategies/4-zero-chances.json' with { type: 'json' };
import five from './strategies/5.json' with { type: 'json' };
import fiveChances from './strategies/5-chances.json' with { type: 'json' };
import fiveZero from './strategies/5-zero.json' with { type: 'json' };
import fiveZeroChances from './strategies/5-zero-chances.json' with { type: 'json' };
import { readStrategy, type Tree } from './strategy.js';
import { variantOf } from './variant.js';

/** `npm run strategies` writes these files. */
const texts: Readonly<Record<string, string>> = {
  '3': three,
  '3-chances': threeChances,
  '3-zero': threeZero,
  '3-zero-chances': threeZeroChances,
  '4': four,
  '4-chances': fourChances,
  '4-zero': fourZero,
  '4-zero-chances': fourZeroChances,
  '5': five,
  '5-chances': fiveChances,
  '5-zero': fiveZero,
  '5-zero-chances': fiveZeroChances,
};

const trees = new Map<string, Tree>();

/** A whole strategy, read on first use. There is one without points, and one for a game's starting points. */
export function strategyTree(rules: Rules, points = 0): Tree | undefined {
  const name = strategyName(rules, points);
  const text = texts[name];
  if (text === undefined || (points > 0 && points !== startingPoints(rules))) return undefined;
  const tree = trees.get(name) ?? readStrategy(positionOf(variantOf(rules).secrets, points), text);
  trees.set(name, tree);
  return tree;
}
