// One run of the app over one channel.
import type { Socket } from 'node:net';
import { type Connection, signalCodes } from '../terminal/connection.js';
import { type Dismissal, hostMessages } from '../text/host.js';
import type { Host } from './host.js';
import { openInlet } from './inlet.js';
import type { Identity } from './login.js';
import { openOutlet } from './outlet.js';
import type { Request } from './request.js';
import { openVisitor } from './visitor.js';

/** The connection that a session is part of. */
export type Link = {
  readonly socket: Socket;
  readonly identity: Identity;
  /** Ends the session and the connection. Only the first reason counts. */
  dismiss(why: Dismissal): void;
  /** Aborted once the client has left this session, or with the `Dismissal` as its reason. */
  readonly signal: AbortSignal;
};

/** Resolves when the app has ended. Its last output may still be on the way. */
export async function runSession(host: Host, link: Link, request: Request): Promise<void> {
  const { channel, argv, env, window } = request;
  const { limits } = host;
  const ending = new AbortController();
  const outlet = openOutlet(channel, link.socket, Boolean(window));
  const { output, errors } = outlet;
  const { input, setRaw } = openInlet(channel, Boolean(window), limits, {
    echo: (text) => output.write(text),
    interrupted: () => ending.abort(signalCodes.SIGINT),
    flooded: () => link.dismiss('flood'),
  });
  const tty = window && { size: window.size, onChange: window.onChange, setRaw };
  const connection: Connection = { input, output, errors, tty, env, signal: ending.signal };

  // The app draws only in answer to the client, so this is where a queue can grow.
  function heard(): void {
    idle.refresh();
    if (outlet.queued() > limits.queuedBytes) link.dismiss('stalled');
  }
  // It outlasts the app, for a client that never reads the last of the output.
  const idle = setTimeout(link.dismiss, limits.idleMs, 'idle');
  channel.on('data', heard);
  window?.onChange(heard);

  let dismissal: Dismissal | undefined;
  function stop(): void {
    clearTimeout(idle);
    const { reason } = link.signal;
    if (typeof reason === 'string') dismissal = reason as Dismissal;
    ending.abort(dismissal === 'shutdown' ? signalCodes.SIGTERM : 1);
  }
  if (link.signal.aborted) stop();
  else link.signal.addEventListener('abort', stop);

  const { visitor, close } = openVisitor(link.identity, host.store, host.dailySecret);
  try {
    const code = dismissal ? 1 : await host.run(argv, connection, visitor);
    if (dismissal) {
      const why = hostMessages[host.languageOf(argv, connection, visitor)].dismissals[dismissal];
      // On a terminal, a line may be half typed.
      errors.write(`${tty ? '\n' : ''}${why}\n`);
    }
    void outlet.finish(code);
  } finally {
    input.destroy();
    close();
  }
}
