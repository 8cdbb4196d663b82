import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBridge } from '../../machine/seen.js';
import { useSession } from '../context.js';
import { innerWidth, isHuge, isTall } from '../layout.js';
import { large, regular, tiny } from '../lines/bridge-art.js';
import { mapLines, mapShape } from '../lines/bridge-map.js';
import { BridgeScene } from './bridge-scene.js';
import { Scroll } from './scroll.js';

type Props = {
  readonly seen: SeenBridge;
  /** Lines that stand right above the map, and right below it. */
  readonly above?: readonly string[];
  readonly below?: readonly string[];
  /** The rows of the window that the rest of the screen needs, its frame included. */
  readonly reserved: number;
};

/** The picture of a bridge, over its map. The map must be whole, so the picture is the largest that leaves it room. */
export function Crossing({ seen, above = [], below = [], reserved }: Props): ReactElement {
  const { size } = useSession();
  const columns = innerWidth(size);
  const shape = mapShape(seen.size, columns);
  const lines = [...above, ...mapLines(seen, columns), ...below];
  // A tall window keeps room for all of the map, so that the picture stands still as the map grows.
  const mapRows = isTall(size) ? above.length + shape.rows + below.length : lines.length;
  const room = size.rows - reserved - mapRows;
  const hasCloseUp = isHuge(size) && room > large.rows.all + tiny.rows.all;
  const art = (hasCloseUp ? [tiny] : [regular, tiny]).find(({ rows }) => rows.all <= room);
  const margin = Math.ceil((columns - shape.width) / 2);
  return (
    <Box flexDirection="column" width={columns}>
      {hasCloseUp && (
        <Box marginBottom={1} flexShrink={0}>
          <BridgeScene seen={seen} art={large} columns={columns} />
        </Box>
      )}
      {art && (
        <Box marginLeft={hasCloseUp ? margin - 6 : 0} flexShrink={0}>
          <BridgeScene seen={seen} art={art} columns={hasCloseUp ? shape.width + 12 : columns} />
        </Box>
      )}
      <Box flexDirection="column" marginLeft={margin} height={mapRows}>
        <Scroll lines={lines} width={columns - margin} from="end" isPassive />
      </Box>
    </Box>
  );
}
