// Limits what one player can add to a host in a day. The limits are far above what a person can play.
import { type Game, isLate } from '../../engines/game.js';

export const gamesPerDay = 3000;
export const movesPerDay = 100_000;
/** A daily puzzle's first moves are not counted. This is far more than a ranked game takes. */
const freeDailyMoves = 100;
const dayMs = 86_400_000;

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
export function createQuotas(onExceeded: (owner: string) => void): (owner: string) => Quota {
  const usages = new Map<string, Usage>();
  let today = 0;

  return (owner) => {
    let isExceeded = false;
    function admit(now: number, addedGames: number, addedMoves: number): boolean {
      if (Math.floor(now / dayMs) > today) usages.clear();
      today = Math.max(today, Math.floor(now / dayMs));
      const usage = usages.get(owner) ?? { games: 0, moves: 0, isReported: false };
      const [games, moves] = [usage.games + addedGames, usage.moves + addedMoves];
      isExceeded = games > gamesPerDay || moves > movesPerDay;
      if (isExceeded && !usage.isReported) onExceeded(owner);
      usages.set(owner, isExceeded ? { ...usage, isReported: true } : { ...usage, games, moves });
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
