import { rivalPrefix } from '../engines/versus.js';
import type { FinishedGame, PlayerStore } from './player-store.js';

/** The version of the JSON. Adding a field doesn't change it. */
export const historyFormat = 1;

const isRivals = (move: string): boolean => move.startsWith(rivalPrefix);

function lineOf(game: FinishedGame): string {
  return JSON.stringify({
    id: game.id,
    game: game.game,
    size: game.secret.length,
    mode: game.mode,
    secret: game.secret,
    moves: game.moves.filter((move) => !isRivals(move)),
    outcome: game.outcome,
    attempts: game.attempts,
    assisted: game.assisted,
    startedAt: new Date(game.startedAt).toISOString(),
    endedAt: new Date(game.endedAt).toISOString(),
    day: game.day,
    rival:
      game.mode !== 'versus'
        ? undefined
        : {
            ...game.rival,
            moves: game.moves.filter(isRivals).map((move) => move.slice(rivalPrefix.length)),
          },
    notes: game.notes || undefined,
  });
}

/** One game to a line, so that the text can be searched and compared with ordinary tools. */
function* chunksOf(games: Iterable<FinishedGame>): Iterable<string> {
  let chunk = `{"format":${historyFormat},"games":[`;
  let separator = '\n';
  for (const game of games) {
    chunk += separator + lineOf(game);
    separator = ',\n';
    if (chunk.length > 64 * 1024) {
      yield chunk;
      chunk = '';
    }
  }
  yield `${chunk}\n]}\n`;
}

/** A read that fails ends the list early, so look at the player's `trouble` afterwards. */
export const exportHistory = (player: PlayerStore): Iterable<string> => chunksOf(player.finishedGames());

/** The same form with only game `number` in it, or with none if there is no such game. */
export function exportGame(player: PlayerStore, number: number): string {
  const games = player.finished(number, 1).flatMap(({ id, number: found, outcome, attempts, at }) => {
    const record = player.game(id);
    return found === number && record && outcome ? [{ ...record, outcome, attempts, endedAt: at }] : [];
  });
  return [...chunksOf(games)].join('');
}
