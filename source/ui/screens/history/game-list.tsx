import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Entry } from '../../../machine/records.js';
import { dayOf } from '../../../runtime/calendar.js';
import { describeEntry, joined } from '../../../views/captions.js';
import type { ViewOf } from '../../../views/view.js';
import { useRows } from '../../components/list/use-rows.js';
import { Viewport } from '../../components/list/viewport.js';
import { useSession } from '../../context.js';
import { asArrow, useKey } from '../../hooks/use-keys.js';
import { innerWidth, isLarge, isWide, padded, shorten, windowStart, wrap } from '../../layout.js';
import { paint, theme } from '../../theme.js';

const lineWidth = 32;
/** The columns of a large window: the game, a block for each attempt, and the date. */
const [kindWidth, barWidth] = [52, 14];

const marks = {
  won: paint(theme.strike, '★'),
  lost: paint(theme.out, '×'),
  quit: paint(theme.muted, '×'),
  drawn: '=',
  unfinished: paint(theme.accent, '…'),
};

/** The history's games. The machine holds the cursor, since it has to load the games around it. */
export function GameList({ page, cursor }: ViewOf<'history'>): ReactElement {
  const { t, size, send } = useSession();
  const width = Math.min(innerWidth(size), 116);
  const total = page.unfinished + page.finished;
  const rows = useRows(total);
  const { height } = rows;
  const start = windowStart(cursor, total, height);
  const moves: Record<string, number> = {
    Up: -1,
    Down: 1,
    PgUp: -height,
    PgDn: height,
    Home: -total,
    End: total,
  };
  useKey((key) => {
    const by = moves[asArrow(key)];
    if (by !== undefined) send({ type: 'scroll', to: cursor + by });
  });

  function row(entry: Entry, index: number): string {
    const { number, attempts } = entry;
    const isSelected = start + index === cursor;
    const line = number
      ? t.history.line(number, attempts)
      : joined(t.history.unfinished, t.games.attempts(attempts));
    const label = ` ${padded(line, lineWidth)}`;
    const first = isSelected ? paint(theme.key, '❯') + paint(theme.selected, label) : ` ${label}`;
    if (!isWide(size)) return first;
    const kind = shorten(describeEntry(entry, t), isLarge(size) ? kindWidth : width - lineWidth - 5);
    const second = `${first} ${marks[entry.outcome ?? 'unfinished']} ${kind}`;
    if (!isLarge(size)) return second;
    const blocks = paint(theme.accent, '■'.repeat(Math.min(attempts, barWidth)).padEnd(barWidth));
    return `${padded(second, lineWidth + kindWidth + 6)}${blocks} ${paint(theme.muted, dayOf(entry.at))}`;
  }

  const selected = page.entries[cursor - page.first];
  const detail = selected && joined(describeEntry(selected, t), !selected.day && dayOf(selected.at));
  return (
    <Box flexDirection="column" width={width} flexGrow={1}>
      <Viewport rows={rows} width={width} start={start} total={total}>
        <Text>
          {page.entries
            .slice(start - page.first, start - page.first + height)
            .map(row)
            .join('\n')}
        </Text>
      </Viewport>
      <Box
        flexDirection="column"
        flexGrow={1}
        flexShrink={0}
        minHeight={1}
        justifyContent="center"
        alignItems="center"
      >
        {total === 0 && <Text>{t.history.empty}</Text>}
      </Box>
      <Box minHeight={isWide(size) ? 1 : 2} flexShrink={0}>
        <Text {...theme.muted}>{detail && wrap(detail, width).join('\n')}</Text>
      </Box>
    </Box>
  );
}
