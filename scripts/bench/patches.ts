// What each patch that is there for speed gains: the game is built without it, and takes turns with the rest.
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from '../build.js';
import { patches } from '../patches/index.js';
import { median, row } from './figures.js';
import { misses, secret } from './guesses.js';
import { inTurns, scratchFolder, starterOf } from './timed.js';

const launches = 41;
const games = 9;
const guesses = 20;

const folder = scratchFolder();
symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));

const optional = patches.filter(({ isNeeded }) => !isNeeded);
const variants = new Map<string, string>();
async function add(name: string, left: typeof patches, options = {}): Promise<string> {
  const dist = join(folder, String(variants.size));
  await build(dist, { patches: patches.filter((patch) => !left.includes(patch)), ...options });
  variants.set(name, dist);
  return dist;
}

const whole = await add('as built', []);
for (const patch of optional) await add(`without ${patch.name}`, [patch]);
await add('without any of those', optional);
await add('without steady shapes', [], { plugins: [] });
const uncached = join(folder, 'uncached');
cpSync(whole, uncached, { recursive: true });
rmSync(join(uncached, 'bytecode'), { recursive: true });
variants.set('without cached bytecode', uncached);

const starters = [...variants.values()].map((dist) => starterOf(join(dist, 'cli.js')));

// Frames of motion would be taken for the answers to keys.
for (const start of starters) {
  const menu = await start();
  await menu.type('so');
  await menu.stop();
}

const launch = await inTurns(starters, launches, async (start) => {
  const menu = await start();
  const cpuMs = menu.cpuMs();
  await menu.stop();
  return cpuMs;
});

const play = await inTurns(starters, games, async (start, game) => {
  const board = await start('baseball', '--secret', secret);
  const keys = [...`${misses(guesses, game).join('\r')}\r`];
  const before = board.cpuMs();
  for (const key of keys) await board.press(key, 0);
  const figures = { keyMs: (board.cpuMs() - before) / keys.length, megabytes: board.residentMegabytes() };
  await board.stop();
  return figures;
});

row('Medians of CPU time', 'launch, ms', 'key, ms', 'memory, MB');
[...variants.keys()].forEach((name, index) => {
  const played = play[index] ?? [];
  const [keyMs, megabytes] = [played.map((game) => game.keyMs), played.map((game) => game.megabytes)];
  row(name, median(launch[index] ?? []), median(keyMs), median(megabytes));
});
