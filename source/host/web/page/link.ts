// The page's WebSocket, which opens itself again whenever it is lost. Nothing is ever queued or sent again,
// so no key is played twice, or on a screen that its player has not seen.
import type { ScreenStatus } from '../../../terminal/status.js';
import type { CloseReason, HostMessage, PageMessage } from '../messages.js';

type Listener = {
  /** Gives the address for each new connection. */
  url(): string;
  onOpen(): void;
  onOutput(bytes: Uint8Array): void;
  onStatus(status: ScreenStatus): void;
  /** The connection has been lost, and will be opened again. */
  onLost(reason?: string): void;
  /** The host has closed the connection on purpose. It stays closed until `open`. */
  onClosed(reason: CloseReason): void;
};

export type Link = { open(): void; close(): void; send(message: PageMessage): void };

/** A lost network closes no socket, so the host is pinged when it has been silent for this long. */
const silenceMs = { afterKey: 1500, idle: 15_000 };
/** A socket that closes for one of these reasons, or for none, is opened again. */
const passingReasons: readonly string[] = ['', 'shutdown', 'full', 'stalled'];
const answerMs = 6000;
const retryMs = { first: 250, longest: 3000 };

export function createLink(listener: Listener): Link {
  let socket: WebSocket | undefined;
  let isWanted = false;
  let failures = 0;
  let timer: { id: number; dueAt: number } | undefined;

  /** Sets the one timer, which is for whatever the link is waiting for. */
  function after(ms: number, action: () => void): void {
    clearTimeout(timer?.id);
    timer = { id: setTimeout(action, ms), dueAt: performance.now() + ms };
  }

  function close(): void {
    isWanted = false;
    clearTimeout(timer?.id);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  function retry(reason?: string): void {
    close();
    isWanted = true;
    listener.onLost(reason);
    // The waits differ, so that a whole class does not come back in the same instant.
    after(Math.min(retryMs.first * 2 ** failures++, retryMs.longest) * (0.5 + Math.random() / 2), open);
  }

  function ping(): void {
    send({ type: 'ping' });
    after(answerMs, retry);
  }

  function receive({ data }: MessageEvent<string | ArrayBuffer>): void {
    after(silenceMs.idle, ping);
    if (typeof data === 'string') read(JSON.parse(data));
    else listener.onOutput(new Uint8Array(data));
  }

  function read(message: HostMessage): void {
    if (message.type !== 'status') return;
    failures = 0;
    listener.onStatus(message);
  }

  function open(): void {
    close();
    isWanted = true;
    after(answerMs, retry);
    socket = new WebSocket(listener.url());
    socket.binaryType = 'arraybuffer';
    socket.onopen = listener.onOpen;
    socket.onmessage = receive;
    socket.onclose = ({ reason }) => {
      if (passingReasons.includes(reason)) return retry(reason);
      close();
      listener.onClosed(reason as CloseReason);
    };
  }

  function send(message: PageMessage): void {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    const isResting = timer && timer.dueAt - performance.now() > answerMs;
    if (message.type === 'input' && isResting) after(silenceMs.afterKey, ping);
  }

  /** A phone that was locked or out of range may have lost its socket without being told. */
  function check(): void {
    if (!isWanted || document.hidden) return;
    if (socket?.readyState === WebSocket.OPEN) ping();
    else open();
  }
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  addEventListener('offline', () => isWanted && retry());

  return { open, close, send };
}
