// One run of the app over one channel.
import type { Socket } from 'node:net';
import { type Connection, signalCodes } from '../terminal/connection.js';
import { type Dismissal, hostMessages } from '../text/host.js';
import { openChannelInput } from './channel-input.js';
import { openChannelOutput } from './channel-output.js';
import type { Host } from './host.js';
import { startIdleTimer } from './idle.js';
import type { Identity } from './login.js';
import type { Request } from './request.js';
import { openVisitor } from './visitor.js';

/** The client that a channel belongs to. */
export type Client = {
  readonly socket: Socket;
  readonly identity: Identity;
  logBug(error: unknown): void;
  /** Ends the app and closes the socket. Only the first reason counts. */
  dismiss(why: Dismissal): void;
  /** Aborted once the client has closed this channel, or with the `Dismissal` as its reason. */
  readonly signal: AbortSignal;
};

/** Resolves when the app has ended. Its last output may still be on the way. */
export async function serveChannel(host: Host, client: Client, request: Request): Promise<void> {
  const { channel, argv, env, window } = request;
  const { limits } = host;
  const ending = new AbortController();
  const isTerminal = window !== undefined;
  const { input, setRaw, aroundDraft } = openChannelInput(channel, isTerminal, limits, {
    echo: (text) => echo(text),
    interrupted: () => ending.abort(signalCodes.SIGINT),
    flooded: () => client.dismiss('flood'),
  });
  const { output, errors, echo, finish } = openChannelOutput(channel, client.socket, {
    isTerminal,
    queuedBytes: limits.queuedBytes,
    aroundDraft,
    stalled: () => client.dismiss('stalled'),
  });
  request.onSignal((code) => ending.abort(code));

  // It outlasts the app, for a client that never reads the last of the output.
  const idle = startIdleTimer(limits.idleMs, () => client.dismiss('idle'));
  channel.on('data', idle.refresh);
  window?.onChange(idle.refresh);

  const tty = window && { size: window.size, onChange: window.onChange, setRaw };
  const connection: Connection = {
    input,
    output,
    errors,
    tty,
    env,
    signal: ending.signal,
    stayConnected: idle.hold,
    logBug: client.logBug,
    pacer: host.pacer,
  };

  let dismissal: Dismissal | undefined;
  function stop(): void {
    idle.stop();
    const { reason } = client.signal;
    if (typeof reason === 'string') dismissal = reason as Dismissal;
    ending.abort(dismissal === 'shutdown' ? signalCodes.SIGTERM : 1);
  }
  if (client.signal.aborted) stop();
  else client.signal.addEventListener('abort', stop);

  const { visitor, close } = openVisitor(client.identity, client.socket.remoteAddress ?? '', host);
  try {
    const code = dismissal ? 1 : await host.run(argv, connection, visitor);
    input.destroy();
    if (dismissal) {
      const why = hostMessages[host.languageOf(argv, connection, visitor)].dismissals[dismissal];
      // On a terminal, a line may be half typed.
      errors.write(`${tty ? '\n' : ''}${why}\n`);
    }
    void finish(code);
  } finally {
    idle.releaseAll();
    input.destroy();
    close();
  }
}
