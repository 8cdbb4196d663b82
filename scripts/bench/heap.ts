// The built host's heap while players come, type and go. A leak shows as a heap that grows from row to row.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { row } from './figures.js';
import { misses } from './guesses.js';
import { startHost } from './host-process.js';
import { options } from './options.js';
import { arrive } from './ssh-player.js';

const keysPerVisit = 50;
const atOnce = 20;
const samples = 5;

const host = await startHost('dist/cli.js', 200);
let visits = 0;

/** Each visitor has a game and a window size unlike the last one's, and hangs up. One in four is a guest. */
async function visit(): Promise<void> {
  const index = visits++;
  const size = { cols: 80 + (index % 40), rows: 24 + (index % 7) };
  const { client, board, press } = await arrive(host.port, { isGuest: index % 4 === 0, size });
  board.resume();
  for (const key of `${misses(keysPerVisit / 5, index).join('\r')}\r`) {
    press(key);
    await once(board, 'data', { signal: AbortSignal.timeout(30_000) });
  }
  await once(client.end(), 'close');
}

row('After a full collection', 'visits', 'heap, MB', 'resident, MB');
for (let sample = 1; sample <= samples; sample++) {
  while (visits * keysPerVisit < (Number(options.keys) * sample) / samples) {
    await Promise.all(Array.from({ length: atOnce }, visit));
  }
  await sleep(1000);
  const { heapMb, residentMb } = await host.usage(true);
  row(`  ${visits * keysPerVisit} keys`, visits, heapMb, residentMb);
}
row('errors in the log', host.errors());
process.exit();
