import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Entry } from '../../../machine/records.js';
import { dayOf } from '../../../runtime/calendar.js';
import { describeEntry, joined } from '../../../views/captions.js';
import type { ViewOf } from '../../../views/view.js';
import { List } from '../../components/list.js';
import { centred } from '../../components/panel.js';
import { lazyLines } from '../../components/text/lines.js';
import { Label } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { innerWidth, isLarge, isWide, padded, shorten, wrap } from '../../layout.js';
import { theme } from '../../theme.js';

const lineWidth = 32;
/** The columns of a large window: the game, a block for each attempt, and the date. */
const [kindWidth, barWidth] = [52, 14];

const marks = {
  won: <Text {...theme.strike}>★</Text>,
  lost: <Text {...theme.out}>×</Text>,
  quit: <Text {...theme.muted}>×</Text>,
  drawn: '=',
  unfinished: <Text {...theme.accent}>…</Text>,
};

function GameRow({ entry, width, isSelected }: { entry: Entry; width: number; isSelected: boolean }) {
  const { t, size } = useSession();
  const { number, attempts, outcome = 'unfinished' } = entry;
  const line = number
    ? t.history.line(number, attempts)
    : joined(t.history.unfinished, t.games.attempts(attempts));
  const kind = shorten(describeEntry(entry, t), isLarge(size) ? kindWidth : width - lineWidth - 5);
  return (
    <Text>
      <Text {...theme.key}>{isSelected ? '❯' : ' '}</Text>
      <Text {...(isSelected && theme.selected)}> {padded(line, lineWidth)}</Text>
      {isWide(size) && (
        <>
          {' '}
          {marks[outcome]} {isLarge(size) ? padded(kind, kindWidth + 1) : kind}
        </>
      )}
      {isLarge(size) && (
        <Text {...theme.accent}>{'■'.repeat(Math.min(attempts, barWidth)).padEnd(barWidth)}</Text>
      )}
      {isLarge(size) && <Text {...theme.muted}> {dayOf(entry.at)}</Text>}
    </Text>
  );
}

/** The history's games. The machine holds the cursor, since it has to load the games around it. */
export function GameList({ page, cursor }: ViewOf<'history'>): ReactElement {
  const { t, size, send } = useSession();
  const width = Math.min(innerWidth(size), 116);
  const total = page.unfinished + page.finished;
  const selected = page.entries[cursor - page.first];
  const detail = selected && joined(describeEntry(selected, t), !selected.day && dayOf(selected.at));
  const slice = (start: number, end: number): Entry[] =>
    page.entries.slice(start - page.first, end - page.first);
  const lines = lazyLines({ length: total, slice }, (entry) => (
    <GameRow {...{ entry, width }} isSelected={entry === selected} />
  ));
  const moveTo = (to: number): void => send({ type: 'scroll', to });
  function open(row: number): void {
    moveTo(row);
    send({ type: 'command', command: 'open' });
  }
  return (
    <Box flexDirection="column" width={width} flexGrow={1}>
      <List {...{ lines, width, cursor }} onMove={moveTo} onClick={open} />
      <Label flexGrow={1} minHeight={1} {...centred}>
        {total === 0 && t.history.empty}
      </Label>
      <Label minHeight={isWide(size) ? 1 : 2} style={theme.muted}>
        {detail && wrap(detail, width).join('\n')}
      </Label>
    </Box>
  );
}
