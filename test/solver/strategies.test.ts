import { expect, test } from 'vitest';
import { aceMoves } from '../../source/solver/ace.js';
import { par } from '../../source/solver/par.js';
import { strategyTree } from '../../source/solver/strategies.js';
import type { Tree } from '../../source/solver/strategy.js';
import { answerOf, priceOf, secretsOf } from './reference.js';

function movesFor(secret: string, node: Tree | undefined): string[] {
  if (!node) throw new Error(`The tree never finds ${secret}`);
  if (node.guess === secret) return [secret];
  return [node.guess, ...movesFor(secret, node.replies[answerOf(secret, node.guess)])];
}

const nodesOf = (tree: Tree | undefined): Tree[] =>
  tree ? [tree, ...Object.values(tree.replies).flatMap(nodesOf)] : [];
const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

test.each([
  { size: 3, zero: false, points: 0, most: 2337, longest: 6 },
  { size: 4, zero: false, points: 0, most: 14_914, longest: 7 },
  { size: 5, zero: false, points: 0, most: 81_892, longest: 7 },
  { size: 3, zero: false, points: 1, most: 1591, longest: 5 },
  { size: 4, zero: false, points: 1, most: 11_707, longest: 6 },
  { size: 5, zero: false, points: 3, most: 50_066, longest: 5 },
  { size: 3, zero: true, points: 0, most: 3575, longest: 7 },
  { size: 4, zero: true, points: 0, most: 26_274, longest: 7 },
  { size: 5, zero: true, points: 0, most: 172_203, longest: 8 },
  { size: 3, zero: true, points: 1, most: 2368, longest: 6 },
  { size: 4, zero: true, points: 1, most: 20_226, longest: 7 },
  { size: 5, zero: true, points: 3, most: 107_069, longest: 7 },
])(
  'finds all secrets of $size digits (zero: $zero, points: $points) in $most guesses',
  ({ size, zero, points, most, longest }) => {
    const tree = strategyTree({ size, zero }, points);
    const secrets = secretsOf(size, zero ? '0123456789' : undefined);
    const games = secrets.map((secret) => movesFor(secret, tree));
    const guesses = games.map((moves) => moves.filter((move) => priceOf(move) === 0).length);
    expect(sum(guesses)).toBeLessThanOrEqual(most);
    expect(Math.max(...guesses)).toBeLessThanOrEqual(longest);
    expect(Math.max(...games.map((moves) => sum(moves.map(priceOf))))).toBe(points);

    const legal = new Set(secrets);
    const chance = new RegExp(`^(sum|reveal:[1-${size}]|updown:[1-${size}]:[1-9])$`);
    const faulty = ({ guess, replies }: Tree): boolean =>
      !(legal.has(guess) || chance.test(guess)) || `${size}S0B` in replies;
    expect(nodesOf(tree).filter(faulty)).toEqual([]);

    if (zero) return;
    expect(par('baseball', { size }, points > 0)).toBe(sum(guesses) / secrets.length);
    expect(secrets.map((secret) => aceMoves({ size }, secret, points)).join()).toBe(games.join());
  },
);

test('has none for points that no game starts with', () => {
  expect(strategyTree({ size: 3 }, 2)).toBeUndefined();
  expect(strategyTree({ size: 6 })).toBeUndefined();
});
