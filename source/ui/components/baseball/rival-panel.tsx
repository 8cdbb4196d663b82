import { Box } from 'ink';
import type { ReactElement } from 'react';
import { countSecrets } from '../../../engines/baseball.js';
import type { Rules } from '../../../engines/contract.js';
import type { SeenBoard, SeenRival } from '../../../machine/seen.js';
import { rivalName } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { fitName, isHuge, isLarge, narrowest } from '../../layout.js';
import { theme } from '../../theme.js';
import { gauge } from '../charts.js';
import { Scroll } from '../list.js';
import { fill, Panel, panelEdges } from '../panel.js';
import { lazyLines } from '../text/lines.js';
import { Label } from '../text/text.js';
import { bigClueLines, bigCluesWidth } from './big-clues.js';
import { ClueRow } from './clue.js';

const meterWidth = 10;

/** How few answers the opponent's clues leave. The scale is logarithmic, so each guess moves it about as far. */
export function Closeness({ rules, remaining }: { rules: Rules; remaining: number }): ReactElement {
  const { t } = useSession();
  const share = 1 - Math.log(remaining) / Math.log(countSecrets(rules));
  const meter = gauge(share, meterWidth, remaining <= 3 ? theme.out : theme.accent);
  return <Label>{`${meter} ${t.baseball.rivalLeft(remaining)}`}</Label>;
}

/** The opponent's guesses at the player's own secret. */
export function RivalPanel({ seen, rival }: { seen: SeenBoard; rival: SeenRival }): ReactElement {
  const { t, size } = useSession();
  const { clues, seeks, remaining } = rival;
  const bigWidth = bigCluesWidth(seen, size);
  const lines = bigWidth
    ? clues.slice().flatMap((clue, index) => bigClueLines({ clue, attempt: index + 1 }))
    : lazyLines(clues, (clue, index) => <ClueRow clue={clue} attempt={index + 1} />);
  return (
    <Panel
      title={fitName(rivalName(seen, t), isHuge(size) ? 16 : 10).trimEnd()}
      badge={t.baseball.seeksYours(seeks)}
      alignItems="center"
      paddingY={isLarge(size) ? 1 : 0}
      {...fill}
    >
      <Box flexDirection="column" {...fill}>
        <Scroll lines={lines} width={bigWidth ?? narrowest - panelEdges} from="end" isPassive />
      </Box>
      {remaining !== undefined && <Closeness rules={seen.rules} remaining={remaining} />}
    </Panel>
  );
}
