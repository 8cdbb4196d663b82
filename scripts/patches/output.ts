// Stands in for Ink's output.js, which builds every cell of every frame anew.
// This builds only the rows that it has not lately seen, for any player.
import sliceAnsi from 'slice-ansi';
import { blank, type Cell, fromCells, toCells } from '../../source/terminal/cells.js';
import { createMemo } from '../../source/terminal/memo.js';
import measureText from './measure-text.js';

type Clip = { x1?: number; x2?: number; y1?: number; y2?: number };
type Transformer = (line: string, index: number) => string;
type Piece = { readonly x: number; readonly text: string };

const rows = createMemo<string>(2000);
const slices = createMemo<string>(500);

function compose(pieces: readonly Piece[], width: number): string {
  const cells = Array<Cell>(width).fill(blank);
  for (const { x, text } of pieces) {
    toCells(text).forEach((cell, offset) => {
      cells[x + offset] = cell;
    });
  }
  // Pieces beyond the right edge leave holes, which Ink closes up.
  return fromCells(cells.filter(Boolean)).trimEnd();
}

function cut(line: string, from: number, to: number): string {
  if (from <= 0 && measureText(line).width <= to) return line;
  return slices(`${from} ${to} ${line}`, () => sliceAnsi(line, Math.max(0, from), to));
}

export default class Output {
  private readonly width: number;
  private readonly rows: { key: string; pieces: Piece[] }[];
  private readonly clips: Clip[] = [];

  constructor({ width, height }: { width: number; height: number }) {
    this.width = width;
    this.rows = Array.from({ length: height }, () => ({ key: `${width}\n`, pieces: [] }));
  }

  write(left: number, top: number, block: string, { transformers }: { transformers: Transformer[] }): void {
    const { x1 = -Infinity, x2 = Infinity, y1 = -Infinity, y2 = Infinity } = this.clips.at(-1) ?? {};
    const x = Math.max(left, x1);
    const firstRow = Math.max(top, y1);
    if (left > x2 || firstRow < 0) return;
    block.split('\n').forEach((line, offset) => {
      const y = top + offset;
      const row = this.rows[y];
      if (!row || y < y1 || y >= y2) return;
      let text = cut(line, x1 - left, x2 - left);
      for (const transform of transformers) text = transform(text, y - firstRow);
      row.pieces.push({ x, text });
      row.key += `${x} ${text}\n`;
    });
  }

  clip(clip: Clip): void {
    this.clips.push(clip);
  }

  unclip(): void {
    this.clips.pop();
  }

  get(): { output: string; height: number } {
    const lines = this.rows.map(({ key, pieces }) => rows(key, () => compose(pieces, this.width)));
    return { output: lines.join('\n'), height: lines.length };
  }
}
