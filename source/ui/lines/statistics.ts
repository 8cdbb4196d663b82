import type { Statistic } from '../../machine/records.js';
import { bar, grouped } from '../../text/format.js';
import type { Messages } from '../../text/index.js';
import { type Summary, summarise } from '../../views/summary.js';
import { wrap } from '../layout.js';
import { paint, theme } from '../theme.js';

const heights = '▁▂▃▅▆▇';
const besideBar = '100+  100,000'.length;

/** A column for each game: the fewer the attempts, the lower. */
function sparkline(values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const level = (value: number): number =>
    ((value - least) / Math.max(1, most - least)) * (heights.length - 1);
  return values.map((value) => heights.charAt(Math.round(level(value)))).join('');
}

function summaryLines(summary: Summary, width: number, t: Messages): string[] {
  const { title, record, scores, histogram, recent, trend = '' } = summary;
  const most = Math.max(...histogram.map(({ games }) => games));
  const bars = histogram.map(({ label, games }) => {
    const blocks = paint(theme.accent, bar(games / most, width - besideBar));
    return `${label.padStart(4)} ${blocks} ${games > 0 ? grouped(games) : ''}`;
  });
  return [
    ...wrap(title, width, theme.key),
    record,
    ...(scores ? [...wrap(scores, width), paint(theme.muted, t.history.histogram)] : []),
    ...bars,
    ...(recent.length > 1 ? wrap(`${t.history.recent} ${sparkline(recent)} ${trend}`, width) : []),
  ];
}

export function statisticsLines(statistics: readonly Statistic[], width: number, t: Messages): string[] {
  if (statistics.length === 0) return wrap(t.history.noStatistics, width);
  return statistics.flatMap((each) => ['', ...summaryLines(summarise(each, t), width, t)]).slice(1);
}
