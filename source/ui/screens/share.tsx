import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../views/view.js';
import { Frame } from '../components/frame.js';
import { Paragraph } from '../components/paragraph.js';
import { Scroll } from '../components/scroll.js';
import { useSession } from '../context.js';
import { readableWidth, widthOf, wrap } from '../layout.js';
import { theme } from '../theme.js';

export function Share({ lines }: ViewOf<'share'>): ReactElement {
  const { t, size } = useSession();
  const width = Math.min(readableWidth(size), widthOf(lines));
  const card = lines.flatMap((line) => wrap(line, width, line === lines.at(-1) ? theme.key : theme.normal));
  return (
    <Frame title={t.games.share}>
      <Scroll lines={card} width={width} from="end" />
      <Box marginTop={1} flexShrink={0}>
        <Paragraph style={theme.muted}>{t.games.copied}</Paragraph>
      </Box>
    </Frame>
  );
}
