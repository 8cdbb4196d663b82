import type { Terminal } from '@xterm/headless';
import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCells } from '../../source/terminal/cells.js';
import { createPainter } from '../../source/terminal/painter.js';
import { createTerminal } from '../support/pty.js';

const chalk = new Chalk({ level: 1 });
const size = { columns: 40, rows: 3 };

const styles = [String, chalk.red, chalk.bold.dim, chalk.inverse, chalk.bgBlueBright.black, chalk.underline];
const word = fc.string({ unit: fc.constantFrom('a', ' ', '●', '야', '구', 'e\u0301'), maxLength: 4 });
const piece = fc.tuple(fc.constantFrom(...styles), word).map(([style, text]) => style(text));
const line = fc
  .tuple(fc.constantFrom(...styles), fc.array(piece, { maxLength: 5 }))
  .map(([style, pieces]) => style(pieces.join('')));
const frame = fc.array(line, { maxLength: size.rows });

async function cellsAfter(terminal: Terminal, bytes: string): Promise<string[]> {
  await new Promise<void>((resolve) => terminal.write(bytes, resolve));
  return Array.from({ length: size.columns * size.rows }, (_, index) => {
    const cell = terminal.buffer.active
      .getLine(Math.floor(index / size.columns))
      ?.getCell(index % size.columns);
    const look = [cell?.isBold(), cell?.isDim(), cell?.isInverse(), cell?.isUnderline()];
    return [cell?.getChars() || ' ', cell?.getFgColor(), cell?.getBgColor(), ...look].join();
  });
}

test('painting only the changes leaves what writing the last frame whole would', async () => {
  const property = fc.asyncProperty(fc.array(frame, { minLength: 2, maxLength: 4 }), async (frames) => {
    const paint = createPainter(size, size, true);
    const painted = await cellsAfter(
      createTerminal(size.columns, size.rows),
      frames.map((lines) => paint({ rows: lines.map(toCells) })).join(''),
    );
    const last = frames.at(-1) ?? [];
    expect(painted).toEqual(await cellsAfter(createTerminal(size.columns, size.rows), last.join('\r\n')));
    expect(paint({ rows: last.map(toCells) })).toBe('');
  });
  await fc.assert(property, { seed: 4, numRuns: 200 });
});

test('a line too long is cut before a wide character that would not fit', () => {
  const narrow = { columns: 4, rows: 1 };
  expect(createPainter(narrow, narrow, true)({ rows: [toCells('a야구')] })).toMatch(/Ha야$/);
});

test('a border stays in its column after a name whose width the terminal disputes, and nothing is left behind', async () => {
  // This terminal draws the fox in one column where the app counts two, and प्रिया in five where it counts four.
  const terminal = createTerminal(size.columns, size.rows);
  const paint = createPainter(size, size, true);
  for (const [name, padding] of [
    ['mina kim', ''],
    ['🦊🦊', '    '],
    ['प्रिया', '    '],
    ['jun', '     '],
  ]) {
    const row = toCells(`│${chalk.bold(name)}${chalk.red(padding)}│`);
    await cellsAfter(terminal, paint({ rows: [row] }));
    const line = terminal.buffer.active.getLine(0);
    expect([line?.translateToString(true, 1, 9).trim(), line?.getCell(9)?.getChars()]).toEqual([name, '│']);
  }
});
