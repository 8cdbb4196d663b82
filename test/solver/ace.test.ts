import { expect, test } from 'vitest';
import { aceGuesses, aceTree, type Tree } from '../../source/solver/ace.js';
import { par } from '../../source/solver/par.js';
import { keyOf, secretsOf } from './reference.js';

function guessesFor(secret: string, node: Tree | undefined): string[] {
  if (!node) throw new Error(`The tree never finds ${secret}`);
  if (node.guess === secret) return [secret];
  return [node.guess, ...guessesFor(secret, node.replies[keyOf(secret, node.guess)])];
}

const nodesOf = (tree: Tree): Tree[] => [tree, ...Object.values(tree.replies).flatMap(nodesOf)];

test.each([
  { size: 3, most: 2337, longest: 6 },
  { size: 4, most: 14_916, longest: 7 },
  { size: 5, most: 82_018, longest: 7 },
])('finds all $size-digit secrets in $most guesses, none over $longest', ({ size, most, longest }) => {
  const secrets = secretsOf(size);
  const games = secrets.map((secret) => guessesFor(secret, aceTree(size)).length);
  const total = games.reduce((sum, guesses) => sum + guesses);
  expect(total).toBeLessThanOrEqual(most);
  expect(Math.max(...games)).toBeLessThanOrEqual(longest);
  expect(secrets.map(aceGuesses)).toEqual(games);
  expect(par('baseball', size)).toBe(total / secrets.length);

  const legal = new Set(secrets);
  const faulty = ({ guess, replies }: Tree): boolean => !legal.has(guess) || `${size}S0B` in replies;
  expect(nodesOf(aceTree(size)).filter(faulty)).toEqual([]);
});
