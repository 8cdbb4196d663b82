import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBridge } from '../../../machine/seen.js';
import { useSession } from '../../context.js';
import { innerWidth, isLarge, isTall } from '../../layout.js';
import { theme } from '../../theme.js';
import { Confetti } from '../confetti.js';
import { textLines } from '../text/lines.js';
import { Label } from '../text/text.js';
import { mapShape } from './bridge-map.js';
import { Crossing } from './crossing.js';

export function BridgeEnd({ seen, rating }: { seen: SeenBridge; rating?: string }): ReactElement {
  const { t, size } = useSession();
  const { final, success, total } = t.bridge;
  const hasWon = seen.outcome === 'won';
  const confettiRows = hasWon && isLarge(size) ? 3 : 0;
  // A short window gives its rows to the map.
  const isRated = rating !== undefined && (isTall(size) || mapShape(seen.size, innerWidth(size)).rows <= 4);
  const bold = (text: string): ReactElement[] => textLines(text, innerWidth(size), theme.heading);
  return (
    <>
      {confettiRows > 0 && <Confetti width={innerWidth(size)} height={confettiRows} />}
      <Crossing
        seen={seen}
        above={bold(final)}
        below={[...(isTall(size) ? [''] : []), ...bold(success(hasWon)), total(seen.attempts)]}
        reserved={(isTall(size) ? 5 : 4) + confettiRows + Number(isRated && !isTall(size))}
      />
      {isRated ? <Label>{rating}</Label> : isTall(size) && <Box height={1} />}
    </>
  );
}
