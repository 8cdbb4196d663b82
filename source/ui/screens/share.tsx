import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../views/view.js';
import { ScreenFrame } from '../components/frame/frame.js';
import { Scroll } from '../components/list/scroll.js';
import { Panel } from '../components/panel.js';
import { ShareLine } from '../components/share-line.js';
import { BigText } from '../components/text/big-text.js';
import { Paragraph } from '../components/text/paragraph.js';
import { useSession } from '../context.js';
import { hasPanels, innerWidth, isHuge, isLarge, readableWidth, widthOf, wrap } from '../layout.js';
import { theme } from '../theme.js';

export function Share({ lines }: ViewOf<'share'>): ReactElement {
  const { t, size } = useSession();
  const width = Math.min(readableWidth(size), widthOf(lines));
  const card = lines.flatMap((line) =>
    wrap(line, width).map((part) => <ShareLine key={part} line={part} isCommand={line === lines.at(-1)} />),
  );
  const text = <Scroll lines={card} width={width} from="end" />;
  const code = lines.at(-1)?.split(' ').at(-1) ?? '';
  return (
    <ScreenFrame title={t.games.share}>
      {isLarge(size) && (
        <BigText scale={isHuge(size) ? 2 : 1} style={theme.accent} marginBottom={1}>
          {code}
        </BigText>
      )}
      {hasPanels(size) ? (
        <Panel title={t.games.challengeFriend} paddingX={3} paddingY={1}>
          {text}
        </Panel>
      ) : (
        text
      )}
      <Box marginTop={1} flexShrink={0}>
        <Paragraph style={theme.muted} width={innerWidth(size)}>
          {t.games.copied}
        </Paragraph>
      </Box>
    </ScreenFrame>
  );
}
