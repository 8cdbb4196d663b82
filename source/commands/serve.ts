import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import type { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { sizes } from '../engines/baseball.js';
import { entranceOf, isLoopback, withPort } from '../host/entrance.js';
import type { Host } from '../host/host.js';
import { limitsFor } from '../host/limits.js';
import { lockFile, lockFolder } from '../host/lock.js';
import { describeBug, describeReport } from '../host/log.js';
import { fingerprint, loadSecrets, SecretError, type Secrets } from '../host/secrets.js';
import { type Protocol, type Server, startServer } from '../host/server.js';
import { sshProtocol } from '../host/ssh/protocol.js';
import type { Entrance } from '../machine/state.js';
import { systemTime } from '../runtime/rooms/clock.js';
import { roomLimits } from '../runtime/rooms/limits.js';
import { startRoomService } from '../runtime/rooms/service.js';
import { createWorkerClient } from '../runtime/worker-client.js';
import { secureRandom } from '../runtime/world.js';
import { aceTree } from '../solver/ace.js';
import { roomStoreOf } from '../store/rooms/index.js';
import { canWrite } from '../store/sqlite/file.js';
import { diagnose, type StoreReport } from '../store/sqlite/trouble.js';
import { openStore, savedLanguage } from '../store/store.js';
import { createPacer, measureLoad } from '../terminal/pacer.js';
import { commands } from '../text/commands.js';
import { errorLine, printable } from '../text/format.js';
import { type HostMessages, hostMessages } from '../text/host.js';
import { describeTrouble } from '../views/captions.js';
import { readArguments } from './arguments.js';
import { type Context, createContext } from './context.js';
import { CommandError } from './failure.js';
import { runJob } from './jobs.js';

type ServeOptions = {
  readonly address?: string;
  readonly port?: number;
  readonly maxPlayers?: number;
  /** The page is served only if it has a port. */
  readonly webPort?: number;
  readonly shownAddress?: string;
};

const mostUnreadBytes = 1024 * 1024;
const exitDelayMs = 1000;

export const languageOf: Host['languageOf'] = (argv, connection, visitor) =>
  createContext(readArguments(argv), connection, visitor).language(visitor.player.settings().language);

/** Other commands end when their reader goes. A host has players, and goes on without its log. */
function openLog(stream: Writable): (line: string) => void {
  stream.removeAllListeners('error').on('error', () => {});
  return (line) => {
    if (stream.writableLength < mostUnreadBytes) stream.write(`${printable(line)}\n`);
  };
}

function secretsIn(folder: string, t: HostMessages): Secrets {
  try {
    return loadSecrets(folder);
  } catch (error) {
    if (!(error instanceof SecretError)) throw error;
    const { message: file, cause } = error;
    throw new CommandError(() => (cause ? t.cannotKeep(file, String(cause)) : t.damaged(file)));
  }
}

/** A folder in which nothing can be saved needs no lock, and a host runs on it with a warning. */
function ownFolder(folder: string, t: HostMessages): { close(): void } | undefined {
  try {
    return lockFolder(folder);
  } catch (error) {
    const { cause } = diagnose(error, lockFile(folder));
    if (cause === 'locked') throw new CommandError(() => t.folderInUse(folder));
    if (cause === 'no-driver' || cause === 'full' || !canWrite(folder)) return undefined;
    throw new CommandError(() => t.cannotKeep(lockFile(folder), (error as Error).message));
  }
}

/** Node forgets that `nohup` has asked for SIGHUP to be ignored. A host with no terminal has none to lose. */
function ignoreHangUpWithoutTerminal(): void {
  if (!isatty(1) && !isatty(2)) process.removeAllListeners('SIGHUP').on('SIGHUP', () => {});
}

/** `lines` tell the host's owner what is open. */
type Listening = { readonly entrance: Entrance; readonly lines: readonly string[] };

async function listen(server: Server, host: Host, options: ServeOptions): Promise<Listening> {
  const { address = '127.0.0.1', port = 2222, webPort, shownAddress } = options;
  const t = hostMessages[host.language];
  const open = (protocol: Protocol, wanted: number, flag: string): Promise<AddressInfo> =>
    server.listen(protocol, address, wanted).catch(async ({ code, message }) => {
      await server.close();
      throw new CommandError(() =>
        t.cannotListen(withPort(address, wanted), t.listenCauses(flag)[code] ?? message),
      );
    });

  const page = webPort === undefined ? undefined : { port: webPort, protocol: await loadWebProtocol(host) };
  const ssh = await open(sshProtocol(host), port, '--port');
  const web = page && (await open(page.protocol, page.port, '--web-port'));
  const entrance = entranceOf({ ssh, webPort: web?.port, shown: shownAddress });
  const lines = [
    t.listening(withPort(ssh.address, ssh.port), host.limits.players),
    ...(web && shownAddress ? [t.servingPage(`http://${withPort(web.address, web.port)}`)] : []),
    t.join(`ssh -p ${ssh.port} ${entrance.address}`),
    ...(entrance.webUrl ? [t.browser(entrance.webUrl)] : []),
    t.hostKey(fingerprint(host.hostKey)),
  ];
  return { entrance, lines: isLoopback(ssh.address) ? [...lines, t.loopback] : lines };
}

/** The build puts the page beside the program. */
async function loadWebProtocol(host: Host): Promise<Protocol> {
  const { webProtocol } = await import('../host/web/protocol.js');
  return webProtocol(host, await readFile(new URL('./page.html', import.meta.url), 'utf8'));
}

export async function runServe(options: ServeOptions, context: Context, run: Host['run']): Promise<number> {
  const { connection, folder } = context;
  const [say, warn] = [openLog(connection.output), openLog(connection.errors)];
  const log = (line: string): void => say(`${new Date().toISOString()} ${line}`);
  // The store may have something to report before it can say which language is saved.
  const language = context.language(savedLanguage(folder));
  const t = hostMessages[language];
  ignoreHangUpWithoutTerminal();
  const secrets = secretsIn(folder, t);
  const lock = ownFolder(folder, t);
  const report = (what: StoreReport): void => describeReport(what, language).forEach(log);
  // A checkpoint may wait long for the disk, so it does not share the worker that gives hints.
  const runDiskJob = createWorkerClient();
  const store = openStore(folder, { report, checkpoint: (request) => runDiskJob('checkpoint', request) });
  const rooms = startRoomService({
    store: roomStoreOf(store.database),
    limits: roomLimits,
    time: systemTime(),
    runJob,
    random: secureRandom,
    report: (error) => report({ kind: 'error', error }),
  });
  let listening: Listening | undefined;
  try {
    const host = {
      ...secrets,
      limits: limitsFor(options.maxPlayers),
      entrance: (): Entrance | undefined => listening?.entrance,
      pacer: createPacer(measureLoad()),
      run,
      languageOf,
      language,
      store,
      rooms,
      log,
    };
    // Reading its largest strategy takes long enough to hold up every player, so it is done before there are any.
    aceTree({ size: Math.max(...sizes) });
    const server = startServer(host);
    listening = await listen(server, host, options);
    // Whatever one player's connection throws from a timer or a callback, the others play on.
    process.on('uncaughtException', (error) => describeBug(error).forEach(log));

    for (const line of [...listening.lines, t.folder(folder)]) say(line);
    const trouble = store.trouble();
    if (trouble) warn(errorLine(`${describeTrouble(trouble, commands[language])} ${t.unsaved}`));

    if (!connection.signal.aborted) await once(connection.signal, 'abort');
    rooms.close();
    await server.close();
    say(t.stopped);
    // The process ends once its output is taken, which a log that nobody reads never is.
    setTimeout(() => process.exit(0), exitDelayMs).unref();
    return 0;
  } finally {
    rooms.close();
    store.close();
    lock?.close();
  }
}
