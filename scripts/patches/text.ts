// What Ink does with a text: clean, measure, wrap and style it. Ink's own caches keep every text for the
// life of the process. These forget, and all players share them.
import chalk from 'chalk';
import type { TextProps } from 'ink';
import wrapAnsi from 'wrap-ansi';
import colorize from '../../node_modules/ink/build/colorize.js';
import { type Cell, toCells } from '../../source/terminal/cells.js';
import { createMemo } from '../../source/terminal/memo.js';

/** The cells of each line. */
export type Block = readonly (readonly Cell[])[];

/** A text, or one side of a border, at its place in a node. */
export type Mark = { readonly x: number; readonly y: number; readonly block: Block };

/** The same text mostly gives the same object, so `===` tells that nothing has changed. */
export type Measured = {
  readonly text: string;
  readonly width: number;
  readonly height: number;
  readonly marks: readonly [Mark];
  /** The style that it was last drawn in, which is nearly always the next too, and how it then looked. */
  styler: Styler | undefined;
  styled: Measured | undefined;
};

const beyondStyles = /\x1b(?!\[[\d;]*m)|[\x80-\x9f]/;

/** A copy, which has none of the spare room of an array that has grown. */
const cellsOf = (line: string): Cell[] => toCells(line).slice();

function measureAnew(given: string): Measured {
  // Unlike `import`, the bundler's `require` runs a module only when it is reached.
  const text: string = beyondStyles.test(given)
    ? require('../../node_modules/ink/build/sanitize-ansi.js').default(given)
    : given;
  const block: Cell[][] = [];
  let width = 0;
  for (const line of text ? text.split('\n') : []) {
    const cells = lines(line, cellsOf);
    block.push(cells);
    width = Math.max(width, cells.length);
  }
  return {
    text,
    width,
    height: block.length,
    marks: [{ x: 0, y: 0, block }],
    styler: undefined,
    styled: undefined,
  };
}

const weigh = (key: string): number => key.length + 50;
/** Texts share their lines, so a list that has grown by one is mostly as before. A full host's lists fit. */
const lines = createMemo<Cell[]>(1_200_000, weigh);
const measured = createMemo<Measured>(400_000, weigh);
const wrapped = createMemo<Measured>(100_000, weigh);

export const measure = (text: string): Measured => measured(text, measureAnew);

const positions: Record<string, string> = { 'truncate-start': 'start', 'truncate-middle': 'middle' };

export function wrap(text: string, width: number, how = 'wrap'): Measured {
  return wrapped(`${how} ${width} ${text}`, () => {
    if (how === 'wrap') return measure(wrapAnsi(text, width, { trim: false, hard: true }));
    if (!how.startsWith('truncate')) return measure(text);
    return measure(require('cli-truncate').default(text, width, { position: positions[how] ?? 'end' }));
  });
}

export type Styler = (text: string) => string;

export function styled(plain: Measured, styler: Styler): Measured {
  if (plain.styler !== styler || !plain.styled) {
    plain.styler = styler;
    plain.styled = measure(
      plain.text
        .split('\n')
        .map((line) => styler(line))
        .join('\n'),
    );
  }
  return plain.styled;
}

const stylers = new Map<string, Styler>();
const attributes = ['bold', 'italic', 'underline', 'strikethrough', 'inverse'] as const;

/** In the order of Ink's `Text`, which tells when a styled text is wrapped. */
function createStyler(props: TextProps): Styler {
  const { color, backgroundColor, dimColor } = props;
  const outer = attributes.reduceRight((chain, name) => (props[name] ? chain[name] : chain), chalk);
  return (text) => {
    const coloured = colorize(dimColor ? chalk.dim(text) : text, color, 'foreground');
    return outer(colorize(coloured, backgroundColor, 'background'));
  };
}

/** The same look gives the same function, and the plain look none. */
export function stylerOf(props: TextProps): Styler | undefined {
  const { color = '', backgroundColor = '' } = props;
  let bits = props.dimColor ? 1 : 0;
  for (const name of attributes) bits = bits * 2 + (props[name] ? 1 : 0);
  if (!bits && !color && !backgroundColor) return undefined;
  const key = `${bits} ${color} ${backgroundColor}`;
  if (!stylers.has(key)) stylers.set(key, createStyler(props));
  return stylers.get(key);
}
