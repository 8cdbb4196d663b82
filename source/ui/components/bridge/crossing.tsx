import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { SeenBridge } from '../../../machine/seen.js';
import { useSession } from '../../context.js';
import { innerWidth, isHuge, isTall, narrowest } from '../../layout.js';
import { Scroll } from '../list.js';
import { Panel } from '../panel.js';
import { large, regular, tiny } from './bridge-art.js';
import { mapLines, mapShape } from './bridge-map.js';
import { BridgeScene } from './bridge-scene.js';

type Props = {
  readonly seen: SeenBridge;
  /** Lines that stand right above the map, and right below it. */
  readonly above?: readonly ReactNode[];
  readonly below?: readonly ReactNode[];
  /** The rows of the window that the rest of the screen needs, its frame included. */
  readonly reserved: number;
};

/** The picture of a bridge, over its map. The map must be whole, so the picture is the largest that leaves it room. */
export function Crossing({ seen, above = [], below = [], reserved }: Props): ReactElement {
  const { t, size } = useSession();
  const columns = innerWidth(size);
  const shape = mapShape(seen.size, columns);
  const lines = [...above, ...mapLines(seen, columns), ...below];
  // A tall window keeps room for all of the map, so that the picture stands still as the map grows.
  const mapRows = isTall(size) ? above.length + shape.rows + below.length : lines.length;
  const room = size.rows - reserved - mapRows;
  const map = (width: number, hasRowToSpare: boolean): ReactElement => {
    const margin = Math.ceil((width - shape.width) / 2);
    return (
      <Box
        flexDirection="column"
        marginLeft={margin}
        marginTop={hasRowToSpare && above.length > 0 ? 1 : 0}
        height={mapRows}
      >
        <Scroll lines={lines} width={width - margin} from="end" isPassive />
      </Box>
    );
  };

  // Large panes cannot stand over the map, so it gets a small picture of its own.
  if (isHuge(size) && room >= large.rows.all + tiny.rows.all + 3) {
    const width = Math.max(narrowest, shape.width + 12);
    return (
      <Box flexDirection="column" alignItems="center" rowGap={1} flexShrink={0}>
        <BridgeScene seen={seen} art={large} columns={columns} />
        <Panel title={t.bridge.map}>
          <BridgeScene seen={seen} art={tiny} columns={width} />
          {map(width, room > large.rows.all + tiny.rows.all + 3)}
        </Panel>
      </Box>
    );
  }
  const art = [regular, tiny].find(({ rows }) => rows.all <= room);
  return (
    <Box flexDirection="column" width={columns}>
      {art && <BridgeScene seen={seen} art={art} columns={columns} />}
      {map(columns, art !== undefined && room > art.rows.all)}
    </Box>
  );
}
