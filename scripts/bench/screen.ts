// The built game beside bare Node and a stock Ink menu, which runs on React's production build too.
import { median, row } from './figures.js';
import { misses, secret } from './guesses.js';
import { builds, columns, rows } from './options.js';
import { inTurns, type Stroke, starterOf, startTimed, type TimedProgram } from './timed.js';

const launches = 21;
const strokes = 60;
const idleMs = 2000;

const startBare = () => startTimed(['-e', 'console.log("ready"); process.stdin.resume()'], 'ready');
const startStock = () => startTimed(['scripts/bench/stock-menu.js'], '╯', { NODE_ENV: 'production' });
const gameStarters = builds.map(({ cli }) => starterOf(cli));

async function launchMs(start: () => Promise<TimedProgram>): Promise<number> {
  const program = await start();
  await program.stop();
  return program.launchMs;
}

/** A board of each build that is waiting for the guess of this number. */
async function boardsAt(guess: number): Promise<TimedProgram[]> {
  const boards = await Promise.all(gameStarters.map((start) => start('baseball', '--secret', secret)));
  await Promise.all(boards.map((board) => board.type(`${misses(guess - 1).join('\r')}\r`)));
  return boards;
}

const launch = (await inTurns([startBare, startStock, ...gameStarters], launches, launchMs)).map(median);

const [bare, stock] = [await startBare(), await startStock()];
const [early, late] = [await boardsAt(2), await boardsAt(200)];

async function pressKey(program: TimedProgram, round: number): Promise<Stroke> {
  if (program === stock) return program.press('\x1b[B');
  const stroke = await program.press(String(1 + (round % 9)));
  await program.press('\x7f');
  return stroke;
}

const shown = [stock, ...early];
const pressed = await inTurns([...shown, ...late], strokes, pressKey);
const keyMs = pressed.map((keys) => median(keys.map(({ ms }) => ms)));
const bytes = pressed.map((keys) => median(keys.map((key) => key.bytes)));
const idle = await Promise.all(shown.map((program) => program.bytesDuring(idleMs)));

const against = (base = Number.NaN): number[] => keyMs.slice(0, shown.length).map((ms) => ms / base);

row(`At ${columns}×${rows}, medians`, 'bare node', 'stock Ink', ...builds.map(({ name }) => name));
row('launch to first screen, ms', ...launch);
row('  × bare node', ...launch.map((ms) => ms / (launch[0] ?? Number.NaN)));
row('key to paint at guess 2, ms', '', ...keyMs.slice(0, shown.length));
row('  × stock Ink', '', ...against(keyMs[0]));
row('key to paint at guess 200, ms', '', '', ...keyMs.slice(shown.length));
row('bytes for a key', '', ...bytes.slice(0, shown.length));
row(`bytes in ${idleMs / 1000} idle seconds`, '', ...idle);
row('resident memory after the keys, MB', ...[bare, ...shown].map((one) => one.residentMegabytes()));

await Promise.all([bare, ...shown, ...late].map((program) => program.stop()));
