import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Statistic } from '../../machine/records.js';
import { type Summary, summarise } from '../../machine/summary.js';
import type { Size } from '../../terminal/connection.js';
import { bar, grouped } from '../../text/format.js';
import type { Text as Words } from '../../text/index.js';
import { usePlay } from '../context.js';
import { readableWidth } from '../layout.js';
import { theme } from '../theme.js';
import { blankRow, prose } from './prose.js';
import { Scroll } from './scroll.js';

const heights = '▁▂▃▅▆▇';

/** A column for each game: the fewer the attempts, the lower. */
function sparkline(values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const level = (value: number): number =>
    ((value - least) / Math.max(1, most - least)) * (heights.length - 1);
  return values.map((value) => heights.charAt(Math.round(level(value)))).join('');
}

function summaryRows(summary: Summary, width: number, t: Words): ReactElement[] {
  const { title, record, scores, histogram, recent, trend } = summary;
  const most = Math.max(...histogram.map(({ games }) => games));
  const bars = histogram.map(({ label, games }) => (
    <Text key={label}>
      {`${label.padStart(4)} `}
      <Text {...theme.accent}>{bar(games / most, width - 14)}</Text>
      <Text {...theme.muted}>{games > 0 && ` ${grouped(games)}`}</Text>
    </Text>
  ));
  const lately = [t.history.recent, sparkline(recent), trend].filter(Boolean).join(' ');
  return [
    ...prose(title, width, theme.key),
    ...prose(record, width),
    ...(scores ? [...prose(scores, width), ...prose(t.history.histogram, width, theme.muted)] : []),
    ...bars,
    ...(recent.length > 1 ? prose(lately, width) : []),
  ];
}

export function Statistics({
  statistics,
  room,
}: {
  statistics: readonly Statistic[];
  room: Size;
}): ReactElement {
  const { t } = usePlay();
  const width = readableWidth(room);
  const rows = statistics
    .flatMap((each) => [blankRow, ...summaryRows(summarise(each, t), width, t)])
    .slice(1);
  return (
    <Scroll
      rows={rows.length > 0 ? rows : prose(t.history.noStatistics, width)}
      width={width}
      mostRows={room.rows}
    />
  );
}
