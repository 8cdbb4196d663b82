import { daily, leaderboard } from './daily.js';
import { baseball, bridge, play, versus } from './games.js';
import type { Grammar } from './grammar.js';
import { history, importHistory } from './history.js';
import { players } from './players.js';
import { puzzle } from './puzzle.js';
import { duel, join, race, results, watch } from './rooms.js';
import { serve } from './serve.js';
import { solve } from './solve.js';

/** Every command by its name, in the order of `--help`. */
export const grammars: ReadonlyMap<string, Grammar> = new Map(
  Object.entries({
    baseball,
    bridge,
    daily,
    play,
    versus,
    puzzle,
    history,
    import: importHistory,
    solve,
    serve,
    players,
    duel,
    race,
    join,
    watch,
    results,
    leaderboard,
  }),
);
