// The built host under a full house, on loopback. The clients all run in this process, and share its cores.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile, row } from './figures.js';
import { misses, secret } from './guesses.js';
import { startHost } from './host-process.js';
import { builds, columns, options, rows, sizeOf } from './options.js';
import { arrive, play, type SshPlayer, storedMoves } from './ssh-player.js';

const visits = Number(options.visits);
/** Apart, the games begin over this many seconds. Together, all press Enter in one second, and win in one. */
const startSeconds: Record<string, number> = { apart: 15, together: 1 };

/** A minute of keys, and a different game for each. */
const gameOf = (player: number): string[] => [...misses(11, player), secret];
const keysOf = (player: number): string => `${gameOf(player).join('\r')}\r`;

setTimeout(() => {
  throw new Error('The benchmark did not finish in half an hour');
}, 1_800_000).unref();

type Figures = Record<string, number>;

/** How long this machine, if it is a virtual one, has had work to do and been given no core. Only Linux tells. */
const stolenMs = (): number =>
  process.platform === 'linux' ? 10 * Number(readFileSync('/proc/stat', 'utf8').split(/\s+/)[8]) : Number.NaN;

async function fullHouse(cli: string, count: number, withinMs: number): Promise<Figures> {
  const host = await startHost(cli, count);
  const players: SshPlayer[] = [];
  while (players.length < count) players.push(await arrive(host.port, { size: sizeOf(players.length) }));
  const [before, began, stolenBefore] = [await host.usage(), performance.now(), stolenMs()];
  const latencies = (
    await Promise.all(players.map((player, index) => play(player, keysOf(index), withinMs)))
  ).flat();
  const [after, tookMs, stolen] = [await host.usage(), performance.now() - began, stolenMs() - stolenBefore];
  let wrong = 0;
  for (const [index, player] of players.entries()) {
    if (String(await storedMoves(player)) !== String(gameOf(index))) wrong++;
  }
  host.stop();
  const [keys, cpuMs] = [count * keysOf(0).length, after.cpuMs - before.cpuMs];
  return {
    'keys without a paint': keys - latencies.length,
    'games not stored as typed': wrong,
    'errors in the log': host.errors(),
    'key to paint, median, ms': median(latencies),
    'key to paint, 99th percentile, ms': percentile(latencies, 0.99),
    'peak resident memory, MB': after.peakMb,
    'CPU time for a key, ms': cpuMs / keys,
    'use of one core, %': (100 * cpuMs) / tookMs,
    'lost to other guests, % of one core': (100 * stolen) / tookMs,
  };
}

async function comingAndGoing(cli: string): Promise<Figures> {
  const host = await startHost(cli, 200);
  async function visit(_: unknown, index: number): Promise<void> {
    const { client, board, press } = await arrive(host.port, { isGuest: index % 4 === 0 });
    press('1234\r');
    await once(board.resume(), 'data');
    await once(client.end(), 'close');
  }
  /** Twenty at a time, each makes a guess and hangs up. One in four is a guest. */
  async function usageAfter(count: number) {
    for (let gone = 0; gone < count; gone += 20) await Promise.all(Array.from({ length: 20 }, visit));
    await sleep(1000);
    return host.usage(true);
  }
  // The first visits load code and fill caches, which is no leak.
  const [warm, end] = [await usageAfter(100), await usageAfter(visits)];
  host.stop();
  return {
    'heap before them, MB': warm.heapMb,
    'heap after them, MB': end.heapMb,
    'resident memory after them, MB': end.residentMb,
    'errors in the log': host.errors(),
  };
}

async function compare(title: string, measure: (cli: string) => Promise<Figures>): Promise<void> {
  const results: Figures[] = [];
  for (const { cli } of builds) results.push(await measure(cli));
  row(title, ...builds.map(({ name }) => name));
  for (const label in results[0]) row(`  ${label}`, ...results.map((figures) => figures[label] ?? ''));
}

for (const count of options.players.map(Number)) {
  for (const pace of options.pace) {
    const seconds = startSeconds[pace];
    if (!seconds) throw new Error(`--pace is apart or together, not ${pace}`);
    await compare(`${count} players at ${columns}×${rows}, ${pace}`, (cli) =>
      fullHouse(cli, count, seconds * 1000),
    );
  }
}
if (visits > 0) await compare(`${visits} short visits`, comingAndGoing);
process.exit();
