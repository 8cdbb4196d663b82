import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../machine/view.js';
import type { Size } from '../../terminal/connection.js';
import { Frame } from '../components/frame.js';
import { scrollHint } from '../components/hints.js';
import { blankRow, prose } from '../components/prose.js';
import { Scroll } from '../components/scroll.js';
import { usePlay } from '../context.js';
import { useKeys } from '../hooks/use-keys.js';
import { padded, readableWidth, widthOf, wrap } from '../layout.js';
import { theme } from '../theme.js';

export function Help({ topic }: ViewOf<'help'>): ReactElement {
  const { t, send } = usePlay();
  useKeys({ enter: () => send({ type: 'back' }) });
  const page = t.help.pages[topic];
  const keys = [...page.keys, ...page.screenKeys, ...t.help.everywhere];
  const keyWidth = widthOf(keys.map(([key]) => key)) + 2;

  function draw(room: Size): ReactElement {
    const width = readableWidth(room);
    const keyRows = keys.flatMap(([key, meaning]) =>
      wrap(meaning, width - keyWidth).map((line, index) => (
        <Text key={line}>
          <Text {...theme.key}>{padded(index === 0 ? key : '', keyWidth)}</Text>
          {line}
        </Text>
      )),
    );
    const rows = [...page.rules.flatMap((rule) => [...prose(rule, width), blankRow]), ...keyRows];
    return <Scroll rows={rows} width={width} mostRows={room.rows} />;
  }

  return (
    <Frame title={t.help.title} hints={[scrollHint(t)]} escape="back">
      {draw}
    </Frame>
  );
}
