// Adds each player's skill to a room's results. The games are graded in the worker, one player at a time.
import { gameId, gamesOf } from '../../engines/rooms/games.js';
import { playerSeats } from '../../engines/rooms/members.js';
import { type Results, resultsOf } from '../../engines/rooms/results.js';
import type { Room } from '../../engines/rooms/room.js';
import type { RunJob } from '../jobs.js';

/** `openedAt` is an ISO 8601 time. */
export type GradedResults = Results & { readonly openedAt: string };

export async function gradeResults(room: Room, runJob: RunJob, signal?: AbortSignal): Promise<GradedResults> {
  const skills = new Map<string, number | undefined>();
  for (const seat of playerSeats(room)) {
    const games = gamesOf(room, seat).map(({ record }) => record);
    const graded = games.length > 0 ? await runJob('skills', games, { signal }) : [];
    for (const [index, { id }] of games.entries()) skills.set(id, graded[index]);
  }
  const results = resultsOf(room, (round, seat) => skills.get(gameId(room, round, seat)));
  return { ...results, openedAt: new Date(room.date).toISOString() };
}
