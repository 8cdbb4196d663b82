import type { ReactElement } from 'react';
import type { ViewOf } from '../../machine/view.js';
import { Frame } from '../components/frame.js';
import { blankRow, prose } from '../components/prose.js';
import { Scroll } from '../components/scroll.js';
import { usePlay } from '../context.js';
import { useKeys } from '../hooks/use-keys.js';
import { readableWidth } from '../layout.js';
import { theme } from '../theme.js';

export function Share({ lines }: ViewOf<'share'>): ReactElement {
  const { t, send } = usePlay();
  useKeys({ enter: () => send({ type: 'back' }) });
  return (
    <Frame title={t.games.share} hints={[]} escape="back">
      {(room) => {
        const width = readableWidth(room);
        const rows = [
          ...lines.flatMap((line, index) => prose(line, width, index === lines.length - 1 ? theme.key : {})),
          blankRow,
          ...prose(t.games.copied, width, theme.muted),
        ];
        return <Scroll rows={rows} width={width} mostRows={room.rows} from="end" />;
      }}
    </Frame>
  );
}
