import { print } from '../terminal/print.js';
import { asciiJson } from '../text/json.js';
import type { Context } from './context.js';

export const printLeaderboard = (day: string, context: Context): Promise<void> =>
  context.withPlayer(async (player) => {
    const standings = player
      .leaderboard(day, Number.MAX_SAFE_INTEGER)
      .map(({ rank, name, attempts, spent }) => ({ place: rank, name, attempts, spent }));
    player.checkReadable();
    await print(context.connection, [asciiJson({ day, standings })]);
  });
