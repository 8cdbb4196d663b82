// What one of Ink's elements draws by itself, as a block of cells. Each rule here is the one in Ink's renderer.
import chalk, { type ForegroundColorName } from 'chalk';
import boxes from 'cli-boxes';
import cliTruncate from 'cli-truncate';
import type { DOMElement } from 'ink';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { createCache } from './cache.js';
import { type Row, toCells } from './cells.js';

/** Rows of cells, at an offset from their element's corner. */
export type Block = { readonly x: number; readonly y: number; readonly rows: readonly Row[] };

type Style = DOMElement['style'];

/** All players share these, as most of what they see is the same. */
const lineCache = createCache<Row>(4000);
const fitCache = createCache<readonly string[]>(2000);

/** Matches every escape sequence but a style: these could move the cursor or retitle the window. */
const otherEscapes =
  /\x1b(?!\[[\d;]*m)(?:\[[0-?]*[ -/]*[@-~]?|[\]P_^X][^\x07\x1b]*(?:\x07|\x1b\\)?|[ -/]*[0-~]?)/g;

/** The text of a `Text`, with the styles of the `Text`s inside it applied. */
export function textIn(element: DOMElement): string {
  let text = '';
  element.childNodes.forEach((child, index) => {
    if (child.nodeName === '#text') text += child.nodeValue;
    else {
      const inner = textIn(child);
      text += inner && (child.internal_transform?.(inner, index) ?? inner);
    }
  });
  return text;
}

function fit(text: string, width: number, wrap: Style['textWrap'] = 'wrap'): string[] {
  const lines = text.split('\n');
  if (lines.every((line) => stringWidth(line) <= width)) return lines;
  if (wrap === 'wrap') return wrapAnsi(text, width, { trim: false, hard: true }).split('\n');
  if (!wrap.startsWith('truncate')) return lines;
  const position = wrap === 'truncate-start' ? 'start' : wrap === 'truncate-middle' ? 'middle' : 'end';
  return cliTruncate(text, width, { position }).split('\n');
}

export function textBlocks({ style, internal_transform }: DOMElement, text: string, width: number): Block[] {
  if (!text) return [];
  const lines = fitCache(`${style.textWrap} ${width} ${text}`, () =>
    fit(text.replace(otherEscapes, ''), width, style.textWrap),
  );
  const rows = lines.map((line, index) => lineCache(internal_transform?.(line, index) ?? line, toCells));
  return [{ x: 0, y: 0, rows }];
}

/** The columns or rows that a box's border takes on one side. */
export const borderOn = (style: Style, side: 'Top' | 'Bottom' | 'Left' | 'Right'): number =>
  style.borderStyle && style[`border${side}`] !== false ? 1 : 0;

/** Only the 16 named colours are drawn. */
const colour = (name: string | undefined, text: string): string =>
  name && name in chalk ? chalk[name as ForegroundColorName](text) : text;

/** A box's background, and the sides of its border. */
export function boxBlocks({ style }: DOMElement, width: number, height: number): Block[] {
  const { borderStyle, backgroundColor } = style;
  const [top, left] = [borderOn(style, 'Top'), borderOn(style, 'Left')];
  const [bottom, right] = [borderOn(style, 'Bottom'), borderOn(style, 'Right')];
  const [across, down] = [Math.max(0, width - left - right), Math.max(0, height - top - bottom)];
  const blocks: Block[] = [];
  function add(x: number, y: number, line: string, count: number): void {
    blocks.push({ x, y, rows: Array<Row>(count).fill(lineCache(line, toCells)) });
  }
  function addSide(side: 'Top' | 'Bottom' | 'Left' | 'Right', x: number, y: number, line: string, count = 1) {
    const coloured = colour(style[`border${side}Color`] ?? style.borderColor, line);
    add(
      x,
      y,
      (style[`border${side}DimColor`] ?? style.borderDimColor) ? chalk.dim(coloured) : coloured,
      count,
    );
  }

  const background = backgroundColor?.replace(/^./, (initial) => `bg${initial.toUpperCase()}`);
  for (let y = top; background && y < top + down; y++)
    add(left, y, colour(background, ' '.repeat(across)), 1);
  if (!borderStyle) return blocks;
  const box = typeof borderStyle === 'string' ? boxes[borderStyle] : borderStyle;
  const edge = (first: string, middle: string, last: string): string =>
    first.repeat(left) + middle.repeat(across) + last.repeat(right);
  if (top) addSide('Top', 0, 0, edge(box.topLeft, box.top, box.topRight));
  if (left) addSide('Left', 0, top, box.left, down);
  if (right) addSide('Right', width - 1, top, box.right, down);
  if (bottom) addSide('Bottom', 0, height - 1, edge(box.bottomLeft, box.bottom, box.bottomRight));
  return blocks;
}
