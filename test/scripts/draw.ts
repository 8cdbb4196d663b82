import { PassThrough } from 'node:stream';
import chalk from 'chalk';
import { Box, render, renderToString, Text } from 'ink';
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

/** The frames of one app that is given each tree in turn. */
export function redraw(trees: Tree[]): string[] {
  chalk.level = 1;
  let frame = '';
  const stdout = Object.assign(new PassThrough(), { columns: 40, write: (text: string) => (frame = text) });
  const app = render(null, { stdout: stdout as never, debug: true, patchConsole: false });
  const frames = trees.map((tree) => {
    app.rerender(elementOf(tree));
    return frame;
  });
  app.unmount();
  return frames;
}
