import { Box } from 'ink';
import type { ReactElement } from 'react';
import { joined } from '../../views/captions.js';
import type { ViewOf } from '../../views/view.js';
import { BridgeScene } from '../components/bridge-scene.js';
import { Buttons } from '../components/buttons.js';
import { GameFrame } from '../components/game-frame.js';
import { Scroll } from '../components/scroll.js';
import { Status } from '../components/status.js';
import { useSession } from '../context.js';
import { innerWidth, isTall, isWide } from '../layout.js';
import { mapLines, mapShape } from '../lines/bridge-map.js';
import { theme } from '../theme.js';

export function Bridge({ seen }: ViewOf<'bridge'>): ReactElement {
  const { t, size } = useSession();
  const { fallen, path, attempts } = seen;
  const progress = `${path.length - (fallen ? 1 : 0)} / ${seen.size}`;
  const opening = attempts > 1 ? t.bridge.again : t.bridge.first;
  const columns = innerWidth(size);
  const shape = mapShape(seen.size, columns);
  const map = mapLines(seen, columns);
  return (
    <GameFrame seen={seen} badge={joined(t.bridge.attempt(attempts), isWide(size) && progress)}>
      <Box flexDirection="column" alignItems="center" rowGap={isTall(size) ? 1 : 0}>
        {/* The map must be whole, so the picture gives way to it. */}
        {(isTall(size) || map.length <= 4) && (
          <BridgeScene seen={seen} columns={columns} thickness={isTall(size) ? 2 : 1} />
        )}
        <Box flexDirection="column" minHeight={isTall(size) ? shape.rows : 0}>
          <Scroll lines={map} width={shape.width} from="end" isPassive />
        </Box>
        <Box flexDirection="column" alignItems="center" height={2} flexShrink={0}>
          {fallen ? (
            <Status style={theme.error}>{t.bridge.fell(path.length)}</Status>
          ) : (
            <Status>{path ? t.bridge.held : opening}</Status>
          )}
          {fallen && <Buttons />}
        </Box>
      </Box>
    </GameFrame>
  );
}
