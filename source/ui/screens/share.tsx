import type { ReactElement } from 'react';
import type { ViewOf } from '../../views/view.js';
import { Frame } from '../components/frame.js';
import { Scroll } from '../components/scroll.js';
import { useSession } from '../context.js';
import { useKeys } from '../hooks/use-keys.js';
import { readableWidth, wrap } from '../layout.js';
import { theme } from '../theme.js';

export function Share({ lines }: ViewOf<'share'>): ReactElement {
  const { t, send } = useSession();
  useKeys({ enter: () => send({ type: 'back' }) });
  return (
    <Frame title={t.games.share} hints={[]} escape="back">
      {(room) => {
        const width = readableWidth(room);
        const card = lines.flatMap((line) =>
          wrap(line, width, line === lines.at(-1) ? theme.key : theme.normal),
        );
        const note = wrap(t.games.copied, width, theme.muted);
        return <Scroll lines={[...card, '', ...note]} width={width} mostRows={room.rows} from="end" />;
      }}
    </Frame>
  );
}
