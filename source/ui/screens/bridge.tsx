import { Box } from 'ink';
import type { ReactElement } from 'react';
import { joined } from '../../views/captions.js';
import type { ViewOf } from '../../views/view.js';
import { Crossing } from '../components/bridge/crossing.js';
import { Buttons } from '../components/choices/buttons.js';
import { GameFrame } from '../components/frame/frame.js';
import { Paragraph, Status } from '../components/text/text.js';
import { useSession } from '../context.js';
import { isTall, isWide, readableWidth, wrap } from '../layout.js';
import { theme } from '../theme.js';

export function BridgeScreen({ seen, hint }: ViewOf<'bridge'>): ReactElement {
  const { view, t, size } = useSession();
  const { fallen, path, attempts } = seen;
  const progress = `${path.length - (fallen ? 1 : 0)} / ${seen.size}`;
  const opening = attempts > 1 ? t.bridge.again : seen.rules.signs ? t.signs.first : t.bridge.first;
  const advice = view.notice ? undefined : hint?.text;
  // A tall window keeps room for a hint, so that the picture stands still.
  const usualRows = isTall(size) ? (seen.rules.signs ? 3 : 2) : 1;
  const rows = Math.max(usualRows, advice ? wrap(advice, readableWidth(size)).length : 0);
  return (
    <GameFrame seen={seen} badge={joined(t.bridge.attempt(attempts), isWide(size) && progress)}>
      <Crossing seen={seen} reserved={(isTall(size) ? 4 : 3) + rows} pointed={hint?.signs} />
      <Box
        flexDirection="column"
        alignItems="center"
        marginTop={isTall(size) ? 1 : 0}
        minHeight={usualRows}
        flexShrink={0}
      >
        {advice ? (
          <Paragraph>{advice}</Paragraph>
        ) : fallen ? (
          <Status style={theme.error}>{t.bridge.fell(path.length)}</Status>
        ) : (
          <Status style={theme.heading}>{path ? t.bridge.held : opening}</Status>
        )}
        {fallen && <Buttons />}
      </Box>
    </GameFrame>
  );
}
