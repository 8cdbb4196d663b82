// Limits what one player, and one address, can add to a host in a day. The limits are far above what a person can play.
import { dayMs } from '../../engines/days.js';
import { type Game, isLate } from '../../engines/game.js';

export const gamesPerDay = 3000;
export const movesPerDay = 100_000;
/** Keys cost nothing to make, so all those at one address together get only this many times as much. */
export const addressShare = 10;
/** A daily puzzle's first moves are not counted. This is far more than a ranked game takes. */
const freeDailyMoves = 100;

export type Quota = {
  /** Counts a save, or returns false if it is over the limit. `isNew` says whether the game is not stored yet. */
  admits(game: Game, from: number, now: number, isNew: () => boolean): boolean;
  /** Does the same for a puzzle's result, which counts as a game. */
  admitsPuzzle(now: number): boolean;
  /** Says whether the last save was refused. */
  isExceeded(): boolean;
};

type Usage = { games: number; moves: number; isReported: boolean };

/** Returns a maker of quotas. All the quotas of one owner share a count, which restarts at midnight UTC. */
export function createQuotas(
  onExceeded: (owner: string) => void,
): (owner: string, address?: string) => Quota {
  const usages = new Map<string, Usage>();
  let today = 0;

  return (owner, address) => {
    const accounts = [
      { name: owner, share: 1 },
      ...(address ? [{ name: address, share: addressShare }] : []),
    ];
    let isExceeded = false;
    function admit(now: number, addedGames: number, addedMoves: number): boolean {
      if (Math.floor(now / dayMs) > today) usages.clear();
      today = Math.max(today, Math.floor(now / dayMs));
      const counted = accounts.map(({ name, share }) => {
        const usage = usages.get(name) ?? { games: 0, moves: 0, isReported: false };
        const [games, moves] = [usage.games + addedGames, usage.moves + addedMoves];
        return {
          name,
          usage,
          games,
          moves,
          isOver: games > share * gamesPerDay || moves > share * movesPerDay,
        };
      });
      isExceeded = counted.some(({ isOver }) => isOver);
      for (const { name, usage, games, moves, isOver } of counted) {
        if (isOver && !usage.isReported) onExceeded(name);
        usages.set(
          name,
          isExceeded ? { ...usage, isReported: usage.isReported || isOver } : { ...usage, games, moves },
        );
      }
      return !isExceeded;
    }
    return {
      admits(game, from, now, isNew) {
        // There is one daily a day, and refusing it would give a second try.
        const isDaily = game.day !== undefined && !isLate(game);
        if (isDaily && game.moves.length <= freeDailyMoves) return true;
        const isCounted = !isDaily && isNew();
        return admit(now, Number(isCounted), game.moves.length - (isCounted ? 0 : from));
      },
      admitsPuzzle: (now) => admit(now, 1, 0),
      isExceeded: () => isExceeded,
    };
  };
}
