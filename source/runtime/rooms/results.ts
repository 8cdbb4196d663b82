// Adds each player's skill to a room's results. The games are graded in the worker, one player at a time.
import QuickLRU from 'quick-lru';
import type { GameRecord } from '../../engines/game.js';
import { gameId, gamesOf } from '../../engines/rooms/games.js';
import { playerSeats } from '../../engines/rooms/members.js';
import { type Results, resultsOf } from '../../engines/rooms/results.js';
import type { Room } from '../../engines/rooms/room.js';
import type { RunJob } from '../jobs.js';

/** `openedAt` is an ISO 8601 time. */
export type GradedResults = Results & { readonly openedAt: string };

/** Grading a game can take 50 ms, and results are often asked for again after each round. */
const cache = new QuickLRU<string, number | undefined>({ maxSize: 2000 });

const cacheKey = ({ game, rules, secret, moves }: GameRecord): string =>
  JSON.stringify([game, rules, secret, moves]);

export async function gradeResults(room: Room, runJob: RunJob, signal?: AbortSignal): Promise<GradedResults> {
  const skills = new Map<string, number | undefined>();
  for (const seat of playerSeats(room)) {
    const games = gamesOf(room, seat).map(({ record }) => record);
    const ungraded = games.filter((game) => !cache.has(cacheKey(game)));
    for (const game of games) skills.set(game.id, cache.get(cacheKey(game)));
    const graded = ungraded.length > 0 ? await runJob('skills', ungraded, { signal }) : [];
    for (const [index, game] of ungraded.entries()) {
      skills.set(game.id, graded[index]);
      cache.set(cacheKey(game), graded[index]);
    }
  }
  const results = resultsOf(room, (round, seat) => skills.get(gameId(room, round, seat)));
  return { ...results, openedAt: new Date(room.date).toISOString() };
}
