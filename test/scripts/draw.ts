import chalk from 'chalk';
import { Box, renderToString, Text } from 'ink';
import { createElement, type ReactNode } from 'react';

/** An Ink tree as JSON, so that the same one can be drawn in two processes. */
export type Tree = string | { type: 'box' | 'text'; props: object; children: Tree[] };

function elementOf(tree: Tree): ReactNode {
  if (typeof tree === 'string') return tree;
  return createElement(tree.type === 'box' ? Box : Text, tree.props, ...tree.children.map(elementOf));
}

export function draw(tree: Tree): string {
  chalk.level = 1;
  return renderToString(elementOf(tree), { columns: 40 });
}
