import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Entry } from '../../machine/records.js';
import { dayOf } from '../../runtime/calendar.js';
import type { Size } from '../../terminal/connection.js';
import { describeEntry, joined } from '../../views/captions.js';
import type { ViewOf } from '../../views/view.js';
import { useSession } from '../context.js';
import { useKey } from '../hooks/use-keys.js';
import { isWide, padded, shorten, windowStart, wrap } from '../layout.js';
import { theme } from '../theme.js';
import { Viewport } from './viewport.js';

const lineWidth = 32;
const detailRows = 3;

/** The history's games. The machine holds the cursor, since it has to load the games around it. */
export function GameList({ page, cursor, room }: ViewOf<'history'> & { room: Size }): ReactElement {
  const { t, send, answer } = useSession();
  const width = room.columns;
  const total = page.unfinished + page.finished;
  const height = Math.min(total, room.rows - detailRows);
  const start = windowStart(cursor, total, height);
  const moves: Record<string, number> = {
    up: -1,
    down: 1,
    pageUp: -height,
    pageDown: height,
    home: -total,
    end: total,
  };
  useKey((key) => {
    const by = moves[key];
    if (by !== undefined) send({ type: 'scroll', by });
    else if (key === 'enter' || key === 'a') answer('');
  });

  function row(entry: Entry, index: number): string {
    const { number, attempts } = entry;
    const isSelected = start + index === cursor;
    const line = number
      ? t.history.line(number, attempts)
      : joined(t.history.unfinished, t.games.attempts(attempts));
    const kind = shorten(describeEntry(entry, t), width - lineWidth - 3);
    const label = ` ${padded(line, lineWidth)}`;
    return (
      (isSelected ? theme.key('❯') + theme.selected(label) : ` ${label}`) + (isWide(room) ? ` ${kind}` : '')
    );
  }

  const selected = page.entries[cursor - page.first];
  const detail = selected && joined(describeEntry(selected, t), !selected.day && dayOf(selected.at));
  return (
    <Box flexDirection="column" width={width} height={room.rows}>
      <Viewport width={width} height={height} start={start} total={total}>
        <Text>
          {page.entries
            .slice(start - page.first, start - page.first + height)
            .map(row)
            .join('\n')}
        </Text>
      </Viewport>
      <Box flexDirection="column" flexGrow={1} justifyContent="center" alignItems="center">
        {page.finished === 0 && <Text>{t.history.empty}</Text>}
      </Box>
      {detail && <Text>{wrap(detail, width, theme.muted).join('\n')}</Text>}
    </Box>
  );
}
