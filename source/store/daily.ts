import type { Daily, Standing } from '../machine/records.js';
import { dailyEntry } from './games/entries.js';
import type { Sql } from './sqlite/sql.js';

export function readDaily(sql: Sql, player: number, day: string, secret: string): Daily {
  const entry = dailyEntry(sql, player, day, secret);
  // The query walks back a day at a time, and stops at the first day without a win. Imported wins count.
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

/** Returns the best `limit` of the day, and then the player `you` if they came lower. Ties share a rank. */
export function readLeaderboard(sql: Sql, you: number, day: string, limit: number): Standing[] {
  const rows = sql.all<StandingRow>(selectStandings, day);
  let rank = 0;
  return rows
    .map(({ player, name, attempts, spent }, index) => {
      const above = rows[index - 1];
      if (above?.attempts !== attempts || above.spent !== spent) rank = index + 1;
      return { rank, name, attempts, spent, you: player === you };
    })
    .filter((standing, index) => index < limit || standing.you);
}

/** A finished game never changes, so a leaderboard changes only when a game joins or leaves it. */
export const readLeaderboardStamp = (sql: Sql, day: string): string | undefined =>
  sql.get<{ stamp: string }>(
    "SELECT count(*) || ' ' || total(serial) AS stamp FROM standings WHERE day = ?",
    day,
  )?.stamp;
