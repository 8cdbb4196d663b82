import type { ReactElement } from 'react';
import { crossedPanes } from '../../../engines/bridge.js';
import type { Sign } from '../../../engines/signs/deduce.js';
import type { SeenBridge } from '../../../machine/seen.js';
import { useSession } from '../../context.js';
import { Label } from '../text/text.js';
import type { BridgeArt } from './bridge-art.js';
import { mapShape } from './bridge-map.js';
import { BridgeScene, firstColumn } from './bridge-scene.js';
import { firstStepShown, signLines } from './sign-rows.js';

type Props = {
  readonly seen: SeenBridge;
  /** Without art, only the signs and the step numbers are drawn. */
  readonly art?: BridgeArt;
  readonly columns: number;
  readonly pointed?: readonly Sign[];
};

/** A bridge under its signs, if it has any. Where a bridge with signs is too long, the window follows the walker. */
export function SignedScene({ seen, art, columns, pointed }: Props): ReactElement | undefined {
  const { t } = useSession();
  const { size, signs } = seen;
  if (signs.length === 0) return art && <BridgeScene seen={seen} art={art} columns={columns} />;

  const pitch = art?.pitch ?? 4;
  const bridge = { size, signs, crossed: crossedPanes(seen), pointed };
  const steps = Math.min(size, Math.floor((columns + 1) / pitch));
  const margin = Math.floor((columns + 1 - steps * pitch) / 2);
  const isWhole = mapShape(size, columns, pitch).steps === size;
  const first = isWhole
    ? firstColumn(seen, pitch, columns)
    : margin - (firstStepShown(bridge, steps) - 1) * pitch;
  return (
    <>
      <Label>{signLines(bridge, { first, pitch, columns }, t).join('\n')}</Label>
      {art && <BridgeScene seen={seen} art={art} columns={columns} first={first} />}
    </>
  );
}
