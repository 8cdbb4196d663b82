import type { Daily, Standing } from '../machine/records.js';
import { dailyEntry } from './entries.js';
import type { Sql } from './sql.js';

export function readDaily(sql: Sql, player: number, day: string, secret: string): Daily {
  const entry = dailyEntry(sql, player, day, secret);
  // Walks back a day at a time, and ends on the first day without a win, here or wherever games were imported from.
  const walked = sql.get<{ streak: number }>(
    `WITH RECURSIVE walk (day) AS (
       SELECT date(?, ?)
       UNION ALL
       SELECT date(day, '-1 day') FROM walk WHERE EXISTS (
         SELECT 1 FROM games INDEXED BY daily_games WHERE player = ? AND day = walk.day AND outcome = 'won'
       )
     ) SELECT count(*) - 1 AS streak FROM walk`,
    ...[day, entry?.outcome ? '0 days' : '-1 day', player],
  );
  return { entry, streak: walked?.streak ?? 0 };
}

type StandingRow = Omit<Standing, 'you'> & { readonly player: number };

const selectStandings = `
  SELECT player, name, attempts, spent, 1 + (
    SELECT count(*) FROM standings AS better
    WHERE better.day = this.day AND (better.attempts, better.spent) < (this.attempts, this.spent)
  ) AS rank
  FROM standings AS this JOIN players ON players.id = player WHERE day = ?`;

export function readLeaderboard(sql: Sql, you: number, day: string, limit: number): Standing[] {
  const order = 'ORDER BY attempts, spent, played_at, serial';
  const rows = sql.all<StandingRow>(`${selectStandings} ${order} LIMIT ?`, day, limit);
  if (!rows.some(({ player }) => player === you)) {
    rows.push(...sql.all<StandingRow>(`${selectStandings} AND player = ?`, day, you));
  }
  return rows.map(({ player, ...standing }) => ({ ...standing, you: player === you }));
}
