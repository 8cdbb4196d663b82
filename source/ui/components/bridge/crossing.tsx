import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Sign } from '../../../engines/signs/deduce.js';
import type { SeenBridge } from '../../../machine/seen.js';
import { useSession } from '../../context.js';
import { innerWidth, isHuge, isTall, narrowest } from '../../layout.js';
import { Scroll } from '../list.js';
import { Panel } from '../panel.js';
import { large, regular, shallow, tiny } from './bridge-art.js';
import { mapLines, mapShape } from './bridge-map.js';
import { BridgeScene } from './bridge-scene.js';
import { signRows } from './sign-rows.js';
import { SignedScene } from './signs.js';

type Props = {
  readonly seen: SeenBridge;
  /** Lines that stand right above the map, and right below it. */
  readonly above?: readonly ReactNode[];
  readonly below?: readonly ReactNode[];
  /** The rows of the window that the rest of the screen needs, its frame included. */
  readonly reserved: number;
  /** The signs that a hint speaks of. */
  readonly pointed?: readonly Sign[];
};

/** The picture of a bridge, over its map. The map must be whole, so the picture is the largest that leaves it room. */
export function Crossing({ seen, above = [], below = [], reserved, pointed }: Props): ReactElement {
  const { t, size } = useSession();
  const columns = innerWidth(size);
  const shape = mapShape(seen.size, columns);
  const lines = [...above, ...mapLines(seen, columns), ...below];
  // A tall window keeps room for all of the map, so that the picture stands still as the map grows.
  const wanted = isTall(size) ? above.length + shape.rows + below.length : lines.length;
  // The signs come first while they are needed. After the game they are drawn only with a picture.
  const free = size.rows - reserved - signRows(seen.signs);
  const mapRows = seen.outcome || seen.signs.length === 0 ? wanted : Math.min(wanted, free);
  const room = free - mapRows;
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
        <Box flexDirection="column">
          <SignedScene seen={seen} art={large} columns={columns} pointed={pointed} />
        </Box>
        <Panel title={t.bridge.map}>
          <BridgeScene seen={seen} art={tiny} columns={width} />
          {map(width, room > large.rows.all + tiny.rows.all + 3)}
        </Panel>
      </Box>
    );
  }
  const art = (seen.signs.length > 0 ? [regular, shallow, tiny] : [regular, tiny]).find(
    ({ rows }) => rows.all <= room,
  );
  return (
    <Box flexDirection="column" width={columns}>
      {(art || !seen.outcome) && <SignedScene seen={seen} art={art} columns={columns} pointed={pointed} />}
      {mapRows > 0 && map(columns, art !== undefined && room > art.rows.all)}
    </Box>
  );
}
