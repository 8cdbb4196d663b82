import type { Socket } from 'node:net';
import type { Dismissal } from '../text/host.js';
import type { Limits } from './limits.js';

/** Decides when a socket is closed. Only the first reason for closing it counts. */
export type Lifetime = {
  /** Closes the socket at once. The reason is for the log. */
  drop(reason: string): void;
  /** Ends the running session, which tells the player why, and then closes the socket. */
  dismiss(reason: Dismissal): void;
  dropReason(): string | undefined;
  /** Lifts the login deadline until `closed` is aborted. Gives the signal that ends the session. */
  beginSession(closed: AbortSignal): AbortSignal;
};

export function startLifetime(socket: Socket, limits: Limits): Lifetime {
  let session: AbortController | undefined;
  let dropReason: string | undefined;
  let deadline: NodeJS.Timeout | undefined;

  function drop(reason: string): void {
    dropReason ??= reason;
    socket.destroy();
  }

  function dropAfter(ms: number, reason: string): void {
    clearTimeout(deadline);
    if (!socket.destroyed) deadline = setTimeout(drop, ms, reason);
  }

  function endSession(): void {
    session?.abort();
    session = undefined;
    if (socket.destroyed) clearTimeout(deadline);
    else if (!dropReason) dropAfter(limits.loginMs, 'no session in time');
  }

  dropAfter(limits.loginMs, 'no session in time');
  socket.once('close', endSession);
  return {
    drop,
    dismiss(reason) {
      if (dropReason) return;
      dropReason = reason;
      if (!session) socket.destroy();
      session?.abort(reason);
      dropAfter(limits.graceMs, reason);
    },
    dropReason: () => dropReason,
    beginSession(closed) {
      clearTimeout(deadline);
      closed.addEventListener('abort', endSession);
      session = new AbortController();
      return session.signal;
    },
  };
}
