// Bounds what one player can add to a host in a day. The figures are far above what a person can play.
import { type Game, isLate } from '../../engines/game.js';

export const gamesPerDay = 3000;
export const movesPerDay = 100_000;
/** Far more than a ranked game takes. */
const freeDailyMoves = 100;
const dayMs = 86_400_000;

export type Allowance = {
  /** Counts a save, unless it is over the limit. `isNew` says whether the store has yet to hear of the game. */
  admits(game: Game, from: number, now: number, isNew: () => boolean): boolean;
  /** The same for a puzzle's result, which counts as a game. */
  admitsPuzzle(now: number): boolean;
  /** Whether the last save was refused. */
  isSpent(): boolean;
};

type Usage = { games: number; moves: number; hasReached: boolean };

/** Gives each connection a way to count against its owner's day, which begins at midnight UTC. */
export function createAllowances(reached: (owner: string) => void): (owner: string) => Allowance {
  const usages = new Map<string, Usage>();
  let today = 0;

  function usageOf(owner: string, now: number): Usage {
    if (Math.floor(now / dayMs) > today) usages.clear();
    today = Math.max(today, Math.floor(now / dayMs));
    const usage = usages.get(owner) ?? { games: 0, moves: 0, hasReached: false };
    usages.set(owner, usage);
    return usage;
  }

  return (owner) => {
    let isSpent = false;
    function admit(now: number, addedGames: number, addedMoves: number): boolean {
      const usage = usageOf(owner, now);
      const [games, moves] = [usage.games + addedGames, usage.moves + addedMoves];
      isSpent = games > gamesPerDay || moves > movesPerDay;
      if (isSpent && !usage.hasReached) reached(owner);
      Object.assign(usage, isSpent ? { hasReached: true } : { games, moves });
      return !isSpent;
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
      isSpent: () => isSpent,
    };
  };
}
