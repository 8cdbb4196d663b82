import type { Daily, Standing } from '../machine/records.js';
import { dailyEntry } from './games/entries.js';
import type { Sql } from './sqlite/sql.js';

export function readDaily(sql: Sql, player: number, day: string, secret: string): Daily {
  const entry = dailyEntry(sql, player, day, secret);
  // Walks back a day at a time, and ends on the first day without a win, here or wherever games were imported from.
  const walked = sql.get<{ streak: number }>(
    `WITH RECURSIVE walk (day) AS (
       SELECT date(?, ?)
       UNION ALL
       SELECT date(day, '-1 day') FROM walk WHERE EXISTS (
         SELECT 1 FROM games INDEXED BY daily_games
         WHERE player = ? AND day = walk.day AND outcome = 'won' AND NOT late
       )
     ) SELECT count(*) - 1 AS streak FROM walk`,
    ...[day, entry?.outcome ? '0 days' : '-1 day', player],
  );
  return { entry, streak: walked?.streak ?? 0 };
}

type StandingRow = Omit<Standing, 'rank' | 'you'> & { readonly player: number };

const selectStandings = `
  SELECT player, coalesce(player_name, '') AS name, attempts, spent FROM standings WHERE day = ?
  ORDER BY attempts, spent, played_at, serial`;

type Ranking = {
  readonly day: string;
  readonly stamp?: string;
  readonly standings: readonly Standing[];
  readonly players: readonly number[];
};

function readRanking(sql: Sql, day: string, stamp?: string): Ranking {
  const rows = sql.all<StandingRow>(selectStandings, day);
  let rank = 0;
  const standings = rows.map(({ name, attempts, spent }, index) => {
    const above = rows[index - 1];
    if (above?.attempts !== attempts || above.spent !== spent) rank = index + 1;
    return { rank, name, attempts, spent, you: false };
  });
  return { day, stamp, standings, players: rows.map(({ player }) => player) };
}

/** The last ranking read from each file. A whole class may be looking at it, and it is read once for all. */
const lastRankings = new WeakMap<Sql, Ranking>();

export function readLeaderboard(sql: Sql, you: number, day: string, limit: number): Standing[] {
  const [last, stamp] = [lastRankings.get(sql), readLeaderboardStamp(sql, day)];
  const ranking = last?.day === day && last.stamp === stamp ? last : readRanking(sql, day, stamp);
  lastRankings.set(sql, ranking);
  return ranking.standings
    .map((standing, index) => (ranking.players[index] === you ? { ...standing, you: true } : standing))
    .filter((standing, index) => index < limit || standing.you);
}

/** A finished game never changes, so a board is told by which games are on it. */
export const readLeaderboardStamp = (sql: Sql, day: string): string | undefined =>
  sql.get<{ stamp: string }>(
    "SELECT count(*) || ' ' || total(serial) AS stamp FROM standings WHERE day = ?",
    day,
  )?.stamp;
