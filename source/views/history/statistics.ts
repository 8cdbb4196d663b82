// Turns a statistic into the words and figures that the history shows.

import type { Statistic } from '../../machine/records.js';
import { par } from '../../solver/par.js';
import type { Messages } from '../../text/index.js';
import { mean } from '../analysis/summary.js';
import { describeRules, joined } from '../captions.js';

export type Bin = { readonly label: string; readonly games: number };

export type Summary = {
  readonly title: string;
  readonly record: string;
  /** There are no scores until a game has been won. */
  readonly scores?: string;
  readonly histogram: readonly Bin[];
  readonly recent: readonly number[];
  readonly trend?: string;
};

const mostBins = 8;
const fewestForTrend = 6;
/** A change of fewer attempts than this is not reported as a trend. */
const noticeableAttempts = 0.5;

/** Returns a bin for each number of attempts, from the fewest. The last bin takes all that are left. */
export function histogramOf(wins: Statistic['wins']): Bin[] {
  const best = wins[0]?.attempts ?? 1;
  const worst = wins.at(-1)?.attempts ?? 0;
  return Array.from({ length: Math.min(mostBins, worst - best + 1) }, (_, index) => {
    const attempts = best + index;
    const isRest = index === mostBins - 1 && worst > attempts;
    const inBin = wins.filter((win) => win.attempts === attempts || (isRest && win.attempts > attempts));
    return {
      label: `${attempts}${isRest ? '+' : ''}`,
      games: inBin.reduce((sum, win) => sum + win.games, 0),
    };
  });
}

/** Compares the newer half of the values with the older. */
export function trendOf(
  values: readonly number[],
  noticeable: number,
  better: 'higher' | 'lower',
): keyof Messages['history']['trends'] | undefined {
  if (values.length < fewestForTrend) return undefined;
  const half = Math.floor(values.length / 2);
  const change = mean(values.slice(-half)) - mean(values.slice(0, half));
  if (Math.abs(change) < noticeable) return 'steady';
  return (change > 0 ? 'higher' : 'lower') === better ? 'better' : 'worse';
}

/** Returns the mean par of the wins. A win that took a chance has the par for games with chances. */
function parOf({ game, rules, winsWithChances = 0 }: Statistic, won: number): number {
  const share = winsWithChances / won;
  return share * par(game, rules, true) + (1 - share) * par(game, rules);
}

export function summariseStatistic(statistic: Statistic, t: Messages): Summary {
  const { game, group, played, wins, recent } = statistic;
  const won = wins.reduce((sum, { games }) => sum + games, 0);
  const average = wins.reduce((sum, { attempts, games }) => sum + attempts * games, 0) / won;
  const groups = { ...t.games.modes, solo: '', assisted: t.games.assisted };
  const trend = trendOf(recent, noticeableAttempts, 'lower');
  return {
    title: joined(t.games.shortNames[game], describeRules(statistic, t), groups[group]),
    record: t.history.record(played, won),
    scores:
      wins[0] && t.history.scores(wins[0].attempts, average.toFixed(2), parOf(statistic, won).toFixed(2)),
    histogram: histogramOf(wins),
    recent,
    trend: trend && t.history.trends[trend],
  };
}
