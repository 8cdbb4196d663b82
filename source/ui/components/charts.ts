import { bar, grouped } from '../../text/format.js';
import type { Bin } from '../../views/history/statistics.js';
import { clamp } from '../layout.js';
import type { Style } from '../theme.js';
import { paint, theme } from '../theme.js';

const heights = '▁▂▃▅▆▇';
const besideBar = '100+  100,000'.length;

/** A bar that is filled up to `share`, on a track that is `track` columns long. */
export function gauge(share: number, width: number, style: Style, track = width): string {
  const filled = bar(share, width);
  return paint(style, filled) + paint(theme.muted, '░'.repeat(Math.max(0, track - filled.length)));
}

/** A column for each value, from the least to the most of them. */
export function sparkline(values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const level = (value: number): number =>
    ((value - least) / Math.max(1, most - least)) * (heights.length - 1);
  return values.map((value) => heights.charAt(Math.round(level(value)))).join('');
}

export function histogramLines(bins: readonly Bin[], width: number): string[] {
  const most = Math.max(...bins.map(({ games }) => games));
  return bins.map(({ label, games }) => {
    const blocks = paint(theme.accent, bar(games / most, width - besideBar).replaceAll('█', '▆'));
    return `${label.padStart(4)} ${blocks} ${games > 0 ? grouped(games) : ''}`;
  });
}

/** A column chart from 0 to 100, beside its scale. It shows as many of the latest values as fit. */
export function percentChart(values: readonly number[], width: number, height: number): string[] {
  const room = width - '100 '.length;
  const shown = values.slice(-room);
  const each = Math.min(4, Math.floor(room / shown.length));
  const fills = ` ${heights}█`;
  return Array.from({ length: height }, (_, row) => {
    const column = (value: number): string => {
      const filled = clamp((value / 100) * height - (height - 1 - row), 0, 1);
      const fill = fills.charAt(
        Math.max(Number(row === height - 1), Math.round(filled * (fills.length - 1))),
      );
      return fill.repeat(Math.max(1, each - 1)).padEnd(each);
    };
    const scale = row === 0 ? '100' : row === height - 1 ? '0' : '';
    return `${paint(theme.muted, scale.padStart(3))} ${paint(theme.accent, shown.map(column).join(''))}`;
  });
}
