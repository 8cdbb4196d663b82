import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBridge } from '../../machine/seen.js';
import type { Size } from '../../terminal/connection.js';
import { joined } from '../../views/captions.js';
import { retryChoices } from '../../views/choices.js';
import type { ViewOf } from '../../views/view.js';
import { BridgeScene, sceneRows } from '../components/bridge-scene.js';
import { Buttons } from '../components/buttons.js';
import { GameFrame } from '../components/game-frame.js';
import { pickingHints } from '../components/hints.js';
import { Scroll } from '../components/scroll.js';
import { Status } from '../components/status.js';
import { useSession } from '../context.js';
import { useAnswerKeys, useKeys } from '../hooks/use-keys.js';
import { isTall, isWide } from '../layout.js';
import { mapLines, mapShape } from '../lines/bridge-map.js';
import { theme } from '../theme.js';

function NextStep({ seen }: { seen: SeenBridge }): ReactElement {
  const { t, answer } = useSession();
  useAnswerKeys();
  useKeys({ up: () => answer('u'), down: () => answer('d'), right: () => seen.ahead && answer('w') });
  const opening = seen.attempts > 1 ? t.bridge.again : t.bridge.first;
  return <Status>{seen.path ? t.bridge.held : opening}</Status>;
}

function Fall({ seen }: { seen: SeenBridge }): ReactElement {
  const { t } = useSession();
  return (
    <>
      <Status>{theme.error(t.bridge.fell(seen.path.length))}</Status>
      <Buttons choices={retryChoices(t)} />
    </>
  );
}

export function Bridge({ seen }: ViewOf<'bridge'>): ReactElement {
  const { t, size } = useSession();
  const { fallen, path, attempts } = seen;
  const steppingHints = [
    { keys: '↑ U', does: t.keys.up },
    { keys: '↓ D', does: t.keys.down },
    ...(seen.ahead ? [{ keys: '→ w', does: t.keys.walk }] : []),
  ];
  const progress = `${path.length - (fallen ? 1 : 0)} / ${seen.size}`;

  function draw(room: Size): ReactElement {
    const shape = mapShape(seen.size, room.columns);
    const map = mapLines(seen, room.columns);
    const thickness = isTall(room) ? 2 : 1;
    const spare = room.rows - 2 - sceneRows(thickness);
    // The map must be whole, so the picture gives way to it. Where both fit, the map's rows are kept ready.
    const mapHeight = spare >= shape.rows ? shape.rows : Math.min(map.length, room.rows - 2);
    return (
      <Box flexDirection="column" alignItems="center" rowGap={spare >= shape.rows + 2 ? 1 : 0}>
        {spare >= map.length && <BridgeScene seen={seen} columns={room.columns} thickness={thickness} />}
        <Box height={mapHeight}>
          <Scroll lines={map} width={shape.width} mostRows={mapHeight} from="end" isPassive />
        </Box>
        <Box flexDirection="column" alignItems="center" height={2}>
          {fallen ? <Fall seen={seen} /> : <NextStep seen={seen} />}
        </Box>
      </Box>
    );
  }

  return (
    <GameFrame
      seen={seen}
      badge={joined(t.bridge.attempt(attempts), isWide(size) && progress)}
      hints={fallen ? pickingHints(t, '←→') : steppingHints}
    >
      {draw}
    </GameFrame>
  );
}
