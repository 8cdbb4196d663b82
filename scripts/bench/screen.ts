// The built game beside bare Node and a stock Ink menu. They take turns, so any other load falls on all.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Probe, probe, type Stroke } from './probe.js';

const launches = 15;
const strokes = 60;
const idleMs = 2000;

const dataDir = mkdtempSync(join(tmpdir(), 'strikeball-'));
const lastCorner = '╯';
const startBare = () => probe(['-e', 'console.log("ready"); process.stdin.resume()'], 'ready');
const startStock = () => probe(['scripts/bench/stock-menu.js'], lastCorner);
const startGame = (...args: string[]) => probe(['dist/cli.js', ...args, '--data-dir', dataDir], lastCorner);

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

async function launchTimes(starts: (() => Promise<Probe>)[]): Promise<number[]> {
  const times = starts.map((): number[] => []);
  for (let round = 0; round < launches; round++) {
    for (const [index, start] of starts.entries()) {
      const program = await start();
      times[index]?.push(program.launchMs);
      await program.stop();
    }
  }
  return times.map(median);
}

/** A board that is waiting for the guess of this number. */
async function boardAt(guess: number): Promise<Probe> {
  const numbers = Array.from({ length: 1000 }, (_, index) => String(5000 + index));
  const misses = numbers.filter((digits) => !/0|(.).*\1/.test(digits)).slice(0, guess - 1);
  const board = await startGame('baseball', '--secret', '2865');
  await board.type(`${misses.join('\r')}\r`);
  return board;
}

const [bareMs = 0, stockMs = 0, gameMs = 0] = await launchTimes([startBare, startStock, startGame]);

const [bare, stock, early, late] = [
  await startBare(),
  await startStock(),
  await boardAt(2),
  await boardAt(200),
];
const arrows: Stroke[] = [];
const earlyDigits: Stroke[] = [];
const lateDigits: Stroke[] = [];
for (let stroke = 0; stroke < strokes; stroke++) {
  const digit = String(1 + (stroke % 9));
  arrows.push(await stock.press('\x1b[B'));
  earlyDigits.push(await early.press(digit));
  lateDigits.push(await late.press(digit));
  for (const board of [early, late]) await board.press('\x7f');
}

const ms = (keys: Stroke[]): number => median(keys.map((key) => key.ms));
const bytes = (keys: Stroke[]): number => median(keys.map((key) => key.bytes));
const idle = await Promise.all([stock, early].map((program) => program.bytesDuring(idleMs)));

function row(label: string, ...cells: (string | number)[]): void {
  const texts = cells.map((cell) => (typeof cell === 'number' ? String(Number(cell.toFixed(2))) : cell));
  console.log(label.padEnd(36) + texts.map((text) => text.padStart(12)).join(''));
}

row('At 80×24, medians', 'bare node', 'stock Ink', 'Strikeball');
row('launch to first screen, ms', ...[bareMs, stockMs, gameMs].map(Math.round));
row('  × bare node', 1, stockMs / bareMs, gameMs / bareMs);
row('key to paint at guess 2, ms', '', ms(arrows), ms(earlyDigits));
row('  × stock Ink', '', 1, ms(earlyDigits) / ms(arrows));
row('key to paint at guess 200, ms', '', '', ms(lateDigits));
row('bytes per key', '', bytes(arrows), bytes(earlyDigits));
row(`bytes in ${idleMs / 1000} idle seconds`, '', ...idle);
row(
  'resident memory after the keys, MB',
  ...[bare, stock, early].map((one) => Math.round(one.residentMegabytes())),
);

await Promise.all([bare, stock, early, late].map((program) => program.stop()));
rmSync(dataDir, { recursive: true });
