import type { ReactElement } from 'react';
import type { Size } from '../../terminal/connection.js';
import type { ViewOf } from '../../views/view.js';
import { Frame } from '../components/frame.js';
import { scrollHint } from '../components/hints.js';
import { Scroll } from '../components/scroll.js';
import { useSession } from '../context.js';
import { useKeys } from '../hooks/use-keys.js';
import { padded, readableWidth, widthOf, wrap } from '../layout.js';
import { theme } from '../theme.js';

export function Help({ topic }: ViewOf<'help'>): ReactElement {
  const { t, send } = useSession();
  useKeys({ enter: () => send({ type: 'back' }) });
  const page = t.help.pages[topic];
  const keys = [...page.keys, ...page.screenKeys, ...t.help.everywhere];
  const keyWidth = widthOf(keys.map(([key]) => key)) + 2;

  function draw(room: Size): ReactElement {
    const width = readableWidth(room);
    const keyLines = keys.flatMap(([key, meaning]) =>
      wrap(meaning, width - keyWidth).map(
        (line, index) => theme.key(padded(index ? '' : key, keyWidth)) + line,
      ),
    );
    const lines = [...page.rules.flatMap((rule) => [...wrap(rule, width), '']), ...keyLines];
    return <Scroll lines={lines} width={width} mostRows={room.rows} />;
  }

  return (
    <Frame title={t.help.title} hints={[scrollHint(t)]} escape="back">
      {draw}
    </Frame>
  );
}
