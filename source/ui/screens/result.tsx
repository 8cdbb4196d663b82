import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBridge } from '../../machine/seen.js';
import type { ViewOf } from '../../views/view.js';
import { BaseballEnd } from '../components/baseball/baseball-end.js';
import { Crossing } from '../components/bridge/crossing.js';
import { Buttons } from '../components/choices/buttons.js';
import { Confetti } from '../components/confetti.js';
import { GameFrame } from '../components/frame/game-frame.js';
import { textLines } from '../components/text/lines.js';
import { useSession } from '../context.js';
import { innerWidth, isLarge, isTall } from '../layout.js';
import { theme } from '../theme.js';

function BridgeEnd({ seen }: { seen: SeenBridge }): ReactElement {
  const { t, size } = useSession();
  const { final, success, total } = t.bridge;
  const hasWon = seen.outcome === 'won';
  const confettiRows = hasWon && isLarge(size) ? 3 : 0;
  const bold = (text: string): ReactElement[] => textLines(text, innerWidth(size), theme.heading);
  return (
    <>
      {confettiRows > 0 && <Confetti width={innerWidth(size)} height={confettiRows} />}
      <Crossing
        seen={seen}
        above={bold(final)}
        below={[...(isTall(size) ? [''] : []), ...bold(success(hasWon)), total(seen.attempts)]}
        reserved={(isTall(size) ? 5 : 4) + confettiRows}
      />
      {isTall(size) && <Box height={1} />}
    </>
  );
}

export function ResultScreen({ seen, day }: ViewOf<'result'>): ReactElement {
  return (
    <GameFrame seen={seen}>
      {seen.game === 'bridge' ? <BridgeEnd seen={seen} /> : <BaseballEnd seen={seen} day={day} />}
      <Buttons isSidewaysOnly />
    </GameFrame>
  );
}
