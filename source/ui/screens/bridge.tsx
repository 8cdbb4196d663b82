import { Box } from 'ink';
import type { ReactElement } from 'react';
import { joined } from '../../views/captions.js';
import type { ViewOf } from '../../views/view.js';
import { Crossing } from '../components/bridge/crossing.js';
import { Buttons } from '../components/choices/buttons.js';
import { GameFrame } from '../components/frame/frame.js';
import { Status } from '../components/text/text.js';
import { useSession } from '../context.js';
import { isTall, isWide } from '../layout.js';
import { theme } from '../theme.js';

export function BridgeScreen({ seen }: ViewOf<'bridge'>): ReactElement {
  const { t, size } = useSession();
  const { fallen, path, attempts } = seen;
  const progress = `${path.length - (fallen ? 1 : 0)} / ${seen.size}`;
  const opening = attempts > 1 ? t.bridge.again : t.bridge.first;
  return (
    <GameFrame seen={seen} badge={joined(t.bridge.attempt(attempts), isWide(size) && progress)}>
      <Crossing seen={seen} reserved={isTall(size) ? 6 : 4} />
      <Box
        flexDirection="column"
        alignItems="center"
        marginTop={isTall(size) ? 1 : 0}
        minHeight={isTall(size) ? 2 : 1}
        flexShrink={0}
      >
        {fallen ? (
          <Status style={theme.error}>{t.bridge.fell(path.length)}</Status>
        ) : (
          <Status style={theme.heading}>{path ? t.bridge.held : opening}</Status>
        )}
        {fallen && <Buttons />}
      </Box>
    </GameFrame>
  );
}
