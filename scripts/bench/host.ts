// The built host under a full house, on loopback. The clients all run in this process, and share its cores.
import { fork } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import ssh2, { type Client, type ClientChannel } from 'ssh2';

const players = 200;
const visits = 2000;
/** A minute of keys: memory takes most of that to level off. */
const guesses = '1234 5678 2579 9876 3145 1289 4567 3928 7145 6832 2856 2865'.split(' ');
// Everyone types the same game, so all press Enter in one second and all win in one second: a hard case.
const keys = [...`${guesses.join('\r')}\r`];

/** Loaded into the host ahead of the program, to answer each message with its use of memory. */
const gauge = `process.on('message', ({ collect }) => {
  if (collect) gc();
  const { heapUsed, rss } = process.memoryUsage();
  const { user, system } = process.cpuUsage();
  process.send({ heap: heapUsed, rss, peak: process.resourceUsage().maxRSS * 1024, cpuMs: (user + system) / 1000 });
})`;

const folder = mkdtempSync(join(tmpdir(), 'strikeball-'));
const host = fork('dist/cli.js', ['serve', '--port', '0', '--data-dir', folder], {
  execArgv: ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(gauge)}`],
  stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
});
process.on('exit', () => {
  host.kill('SIGKILL');
  rmSync(folder, { recursive: true });
});
setTimeout(() => {
  throw new Error('The benchmark did not finish in five minutes');
}, 300_000).unref();

let log = '';
host.stdout?.on('data', (more) => (log += more));
while (!log.includes(folder)) await sleep(10);
const port = Number(/ssh -p (\d+)/.exec(log)?.[1]);

async function usage(collect = false): Promise<Record<'heap' | 'rss' | 'peak' | 'cpuMs', number>> {
  host.send({ collect });
  return (await once(host, 'message'))[0];
}

const exec = (client: Client, command: string, pty?: { term: string }): Promise<ClientChannel> =>
  new Promise((resolve, reject) => {
    client.exec(command, { pty }, (error, channel) => (error ? reject(error) : resolve(channel)));
  });

/** A new player, or a guest, at an 80×24 board that has been drawn. */
async function arrive(isGuest: boolean): Promise<{ client: Client; board: ClientChannel }> {
  const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const client = new ssh2.Client().connect({
    host: '127.0.0.1',
    port,
    username: 'player',
    privateKey: isGuest ? undefined : pair.privateKey.export({ type: 'sec1', format: 'pem' }),
    tryKeyboard: isGuest,
    // What OpenSSH chooses.
    algorithms: { cipher: ['chacha20-poly1305@openssh.com'] },
  });
  await once(client.setNoDelay(true), 'ready');
  const board = await exec(client, 'baseball --secret 2865', { term: 'xterm-256color' });
  await new Promise<void>((resolve) => board.on('data', (bytes: Buffer) => bytes.includes('╯') && resolve()));
  return { client, board };
}

/** Presses a key each second, answered or not, and gives the time from each to the next byte of paint. */
async function play(board: ClientChannel): Promise<number[]> {
  const waiting: number[] = [];
  const latencies: number[] = [];
  board.on('data', () => latencies.push(...waiting.splice(0).map((sent) => performance.now() - sent)));
  await sleep(Math.random() * 1000);
  for (const key of keys) {
    waiting.push(performance.now());
    board.write(key);
    await sleep(1000);
  }
  // A late answer is slow, not lost.
  for (let grace = 0; grace < 10 && waiting.length > 0; grace++) await sleep(1000);
  return latencies;
}

/** Whether the host has stored exactly the game that was typed. */
async function isStored({ client, board }: Awaited<ReturnType<typeof arrive>>): Promise<boolean> {
  board.write('\x04');
  await once(board, 'close');
  const { games } = JSON.parse(await text(await exec(client, 'history --json')));
  await once(client.end(), 'close');
  return String(games[0]?.moves) === String(guesses);
}

/** Twenty at a time, each makes a guess and hangs up. One in four is a guest. */
async function comeAndGo(count: number): Promise<void> {
  async function visit(_: unknown, index: number): Promise<void> {
    const { client, board } = await arrive(index % 4 === 0);
    board.write('1234\r');
    await once(board, 'data');
    await once(client.end(), 'close');
  }
  for (let gone = 0; gone < count; gone += 20) await Promise.all(Array.from({ length: 20 }, visit));
  await sleep(1000);
}

const row = (label: string, value: number, target = ''): void =>
  console.log(label.padEnd(48) + String(Number(value.toFixed(1))).padStart(8) + target.padStart(10));
const megabytes = (bytes: number): number => bytes / 2 ** 20;

const seated = [];
for (let seat = 0; seat < players; seat++) seated.push(await arrive(false));
const [before, began] = [await usage(), performance.now()];
const latencies = (await Promise.all(seated.map(({ board }) => play(board)))).flat().sort((a, b) => a - b);
const [after, tookMs] = [await usage(), performance.now() - began];
const stored = await Promise.all(seated.map(isStored));

console.log(`${`${players} players, ${keys.length} keys each, one a second`.padEnd(48)}measured    target`);
row('keys without a paint', players * keys.length - latencies.length, '0');
row('games not stored as typed', stored.filter((isRight) => !isRight).length, '0');
row('key to paint, median, ms', latencies[latencies.length >> 1] ?? Number.NaN, '15');
row('key to paint, 99th percentile, ms', latencies[Math.floor(latencies.length * 0.99)] ?? Number.NaN, '150');
row('peak resident memory, MB', megabytes(after.peak), '400');
row('use of one core, %', (100 * (after.cpuMs - before.cpuMs)) / tookMs);

// The first visits load code and fill caches, which is no leak.
await comeAndGo(100);
const warm = await usage(true);
await comeAndGo(visits);
const end = await usage(true);
row(`heap before ${visits} more connections, MB`, megabytes(warm.heap));
row('heap after them, MB', megabytes(end.heap));
row('resident memory after them, MB', megabytes(end.rss));
row('errors in the log', log.split('[ERROR]').length - 1, '0');
process.exit();
