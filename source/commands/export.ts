import { exportGame, exportHistory } from '../store/export.js';
import type { PlayerStore } from '../store/player-store.js';
import { write } from '../terminal/print.js';
import { describeCause } from '../views/captions.js';
import type { Context } from './context.js';
import { Failure } from './failure.js';

/** An empty list from a file that cannot be read would pass for a backup. One that can only be read is fine. */
function checkReadable(player: PlayerStore): void {
  const trouble = player.trouble();
  if (!trouble || trouble.cause === 'read-only' || trouble.cause === 'full') return;
  throw new Failure((t) => t.cannotRead(trouble.file, describeCause(trouble, t)));
}

export function checkGameNumber(player: PlayerStore, number: number): void {
  const count = player.finishedCount();
  checkReadable(player);
  if (number > count) throw new Failure((t) => t.noGame(number, count));
}

export const runExport = (number: number | undefined, { connection, withPlayer }: Context): Promise<void> =>
  withPlayer(async (player) => {
    if (number) checkGameNumber(player, number);
    for (const chunk of number ? [exportGame(player, number)] : exportHistory(player)) {
      checkReadable(player);
      await write(connection, chunk);
      if (connection.signal.aborted) return;
    }
  });
