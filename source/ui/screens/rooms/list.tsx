// The rooms screen: ways to open a room, and under them the rooms there are. One highlight runs through both.
import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { RoomSummary } from '../../../engines/rooms/listing.js';
import type { Size } from '../../../terminal/connection.js';
import { shownIn } from '../../../views/keys.js';
import { describeSummary } from '../../../views/rooms/captions.js';
import type { ViewOf } from '../../../views/view.js';
import { ChoiceList } from '../../components/choices/choices.js';
import { ScreenFrame } from '../../components/frame/frame.js';
import { List } from '../../components/list.js';
import { fill, Panel, panelEdges } from '../../components/panel.js';
import { lazyLines } from '../../components/text/lines.js';
import { Paragraph } from '../../components/text/text.js';
import { useSession } from '../../context.js';
import { asArrow, isCharacter, useKey } from '../../hooks/use-keys.js';
import { fitNames, innerWidth, isTall, maxNameWidth, shorten } from '../../layout.js';
import { theme } from '../../theme.js';

const parts = ['own', 'open', 'toWatch', 'past'] as const;

const listWidth = (size: Size): number => Math.min(innerWidth(size), 76);

function Rooms({ list, highlighted }: Pick<ViewOf<'rooms'>, 'list'> & { highlighted: string }): ReactElement {
  const { t, size, send } = useSession();
  const width = listWidth(size) - (isTall(size) ? panelEdges : 0);
  const entries = parts.flatMap((part): (string | RoomSummary)[] =>
    list[part].length > 0 ? [t.rooms.lists[part], ...list[part]] : [],
  );
  const cursor = entries.findIndex((entry) => typeof entry !== 'string' && entry.code === highlighted);
  const fit = fitNames(
    parts.flatMap((part) => list[part].flatMap(({ names }) => names)),
    maxNameWidth(size),
  );
  function line(entry: string | RoomSummary): ReactElement {
    if (typeof entry === 'string') return <Text {...theme.heading}>{entry}</Text>;
    const isHighlighted = entry.code === highlighted;
    return (
      <Text>
        <Text {...theme.key}>{isHighlighted ? '❯' : ' '} </Text>
        <Text {...(isHighlighted ? theme.selected : theme.key)}> {entry.code} </Text>{' '}
        {shorten(describeSummary({ ...entry, names: entry.names.map(fit) }, t), width - 9)}
      </Text>
    );
  }
  function click(row: number): void {
    const entry = entries[row];
    if (typeof entry === 'object') send({ type: 'answer', text: entry.code });
  }
  if (entries.length === 0) return <Paragraph style={theme.muted}>{t.rooms.noRooms}</Paragraph>;
  return <List lines={lazyLines(entries, line)} width={width} cursor={cursor} onClick={click} />;
}

export function RoomListScreen({ list }: ViewOf<'rooms'>): ReactElement {
  const { t, keys, size, send } = useSession();
  const choices = shownIn(keys, 'list');
  const codes = parts.flatMap((part) => list[part].map(({ code }) => code));
  const stops = [...choices.map(({ command }) => command), ...codes];
  // The highlight is kept as a code, so that it stays on its room as others come and go.
  const [wanted, setWanted] = useState(
    (list.own.find(({ waitsForYou }) => waitsForYou) ?? list.open[0] ?? list.own[0])?.code,
  );
  const cursor = Math.max(0, stops.indexOf(wanted ?? ''));
  const code = codes[cursor - choices.length];
  const move = (by: number): void => setWanted(stops.at((cursor + by) % stops.length));
  const answer = (text: string): void => send({ type: 'answer', text });

  useKey((pressed) => {
    const key = asArrow(pressed);
    if (code && (key === 'Up' || key === 'Down')) move(key === 'Up' ? -1 : 1);
    else if (code && key === 'Enter') answer(code);
    else if (code && (key === 'w' || key === 'Right')) answer(`w ${code}`);
    else if (isCharacter(key) && key !== ' ') answer(key);
  });

  return (
    <ScreenFrame title={t.rooms.title} hasField>
      <Box flexDirection="column" marginY={isTall(size) ? 1 : 0} flexShrink={0}>
        <ChoiceList choices={choices} cursor={code ? -1 : cursor} onMove={move} onMoveTo={setWanted} />
      </Box>
      <Panel
        title={t.rooms.openRooms}
        isBare={!isTall(size)}
        isFocused={Boolean(code)}
        width={listWidth(size)}
        {...fill}
      >
        <Rooms list={list} highlighted={code ?? ''} />
      </Panel>
    </ScreenFrame>
  );
}
