// What the page and the host say over the WebSocket. The terminal's output goes as binary messages, and the
// rest as JSON in text messages.
import type { ScreenStatus } from '../../terminal/status.js';
import type { Dismissal } from '../../text/host.js';

export type PageMessage =
  | { readonly type: 'input'; readonly text: string }
  | { readonly type: 'resize'; readonly columns: number; readonly rows: number }
  /** A page cannot send the WebSocket protocol's own pings. */
  | { readonly type: 'ping' };

export type HostMessage = ({ readonly type: 'status' } & ScreenStatus) | { readonly type: 'pong' };

/** The reason that the host gives as it closes a WebSocket. `failed` is any exit code but 0. */
export type CloseReason = Dismissal | 'ended' | 'failed' | 'unknown browser';
