import type { OpenSession } from '../runtime/session.js';
import type { Connection, Tty } from '../terminal/connection.js';

export async function playFullscreen(
  _connection: Connection & { tty: Tty },
  _open: OpenSession,
): Promise<number> {
  return 0;
}
