import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from './timed.js';

export type Usage = Record<'heapMb' | 'residentMb' | 'peakMb' | 'cpuMs', number>;

/** Loaded into the host ahead of the program, to answer each message with what it has used. */
const gauge = `import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
process.on('message', ({ collect }) => {
  // Given at launch, this flag would make V8 reject the cached bytecode.
  if (collect) setFlagsFromString('--expose-gc'), runInNewContext('gc')();
  const { heapUsed, rss } = process.memoryUsage();
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const cpuMs = (userCPUTime + systemCPUTime) / 1000;
  process.send({ heapMb: heapUsed / 2 ** 20, residentMb: rss / 2 ** 20, peakMb: maxRSS / 1024, cpuMs });
})`;

/** A build of the game, serving on a free port of loopback. */
export async function startHost(
  cli: string,
  players: number,
  folder = scratchFolder(),
  flags: string[] = [],
) {
  const args = ['serve', '--port', '0', '--max-players', String(players), '--data-dir', folder];
  const host = fork(cli, [...args, ...flags], {
    execArgv: ['--import', `data:text/javascript,${encodeURIComponent(gauge)}`],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const stop = (): void => void host.kill('SIGKILL');
  process.prependListener('exit', stop);

  let log = '';
  host.stdout?.on('data', (more) => (log += more));
  while (!log.includes(folder)) await sleep(10);

  return {
    port: Number(/ssh -p (\d+)/.exec(log)?.[1]),
    url: /http:\S+/.exec(log)?.[0],
    errors: (): number => log.split('[ERROR]').length - 1,
    async usage(collect = false): Promise<Usage> {
      host.send({ collect });
      return (await once(host, 'message'))[0];
    },
    stop,
  };
}
