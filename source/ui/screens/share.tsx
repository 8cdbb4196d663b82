import type { ReactElement } from 'react';
import type { ViewOf } from '../../views/view.js';
import { ScreenFrame } from '../components/frame/frame.js';
import { Scroll } from '../components/list.js';
import { Panel } from '../components/panel.js';
import { ShareLine } from '../components/share-line.js';
import { BigText, Paragraph } from '../components/text/text.js';
import { useSession } from '../context.js';
import { hasPanels, innerWidth, isHuge, isLarge, readableWidth, widthOf, wrap } from '../layout.js';
import { theme } from '../theme.js';

export function Share({ lines }: ViewOf<'share'>): ReactElement {
  const { t, size } = useSession();
  const width = Math.min(readableWidth(size), widthOf(lines));
  const card = lines.flatMap((line) =>
    wrap(line, width).map((part) => <ShareLine key={part} line={part} isCommand={line === lines.at(-1)} />),
  );
  const code = lines.at(-1)?.split(' ').at(-1) ?? '';
  return (
    <ScreenFrame title={t.games.share}>
      {isLarge(size) && (
        <BigText scale={isHuge(size) ? 2 : 1} style={theme.accent} marginBottom={1}>
          {code}
        </BigText>
      )}
      <Panel title={t.games.challengeFriend} isBare={!hasPanels(size)} paddingX={3} paddingY={1}>
        <Scroll lines={card} width={width} from="end" />
      </Panel>
      <Paragraph style={theme.muted} width={innerWidth(size)} marginTop={1}>
        {t.games.copied}
      </Paragraph>
    </ScreenFrame>
  );
}
