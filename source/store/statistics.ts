import type { Statistic } from '../machine/records.js';
import type { Sql } from './database.js';

type Total = Omit<Statistic, 'wins' | 'recent'>;

function statisticOf(sql: Sql, player: number, total: Total): Statistic {
  const ofKind = 'player = ? AND game = ? AND size = ? AND category = ?';
  const kind = [player, total.game, total.size, total.group];
  const wins = sql.all<Statistic['wins'][number]>(
    `SELECT won_in AS attempts, games FROM tallies WHERE ${ofKind} AND won_in > 0 ORDER BY won_in`,
    ...kind,
  );
  const recent = sql.all<{ attempts: number }>(
    `SELECT attempts FROM games WHERE ${ofKind} AND outcome = 'won'
     ORDER BY played_at DESC, serial DESC LIMIT 20`,
    ...kind,
  );
  return { ...total, wins, recent: recent.map(({ attempts }) => attempts).reverse() };
}

/** By game and size, and within those solo, versus, assisted. */
export function readStatistics(sql: Sql, player: number): Statistic[] {
  const totals = sql.all<Total>(
    `SELECT game, size, category AS "group", sum(games) AS played FROM tallies
     WHERE player = ? AND category <> 'practice'
     GROUP BY game, size, category ORDER BY game, size, category = 'assisted', category`,
    player,
  );
  return totals.map((total) => statisticOf(sql, player, total));
}
