import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { countSecrets } from '../../../engines/baseball.js';
import type { SeenBoard, SeenRival } from '../../../machine/seen.js';
import { bar } from '../../../text/format.js';
import { rivalName } from '../../../views/captions.js';
import { useSession } from '../../context.js';
import { fitName, isHuge, isLarge, narrowest } from '../../layout.js';
import { theme } from '../../theme.js';
import { Scroll } from '../list/scroll.js';
import { Panel, panelEdges, sharing } from '../panel.js';
import { bigClue, bigCluesWidth } from './big-clues.js';
import { clueLine } from './clue.js';

const meterWidth = 10;

/** How few answers the opponent's clues leave. The scale is logarithmic, so each guess moves it about as far. */
export function Closeness({ size, remaining }: { size: number; remaining: number }): ReactElement {
  const { t } = useSession();
  const filled = bar(1 - Math.log(remaining) / Math.log(countSecrets(size)), meterWidth);
  return (
    <Box flexShrink={0}>
      <Text>
        <Text {...(remaining <= 3 ? theme.out : theme.accent)}>{filled}</Text>
        <Text {...theme.muted}>{'░'.repeat(meterWidth - filled.length)}</Text>{' '}
        {t.baseball.rivalLeft(remaining)}
      </Text>
    </Box>
  );
}

/** The opponent's guesses at the player's own secret. */
export function RivalPanel({ seen, rival }: { seen: SeenBoard; rival: SeenRival }): ReactElement {
  const { t, size } = useSession();
  const { clues, seeks, remaining } = rival;
  const slice = (start: number, end: number): string[] =>
    clues.slice(start, end).map((clue, index) => clueLine(clue, start + index + 1, t));
  const bigWidth = bigCluesWidth(seen, size);
  const lines = bigWidth
    ? clues.slice().flatMap((clue, index) => bigClue(clue, index + 1, t))
    : { length: clues.length, slice };
  return (
    <Panel
      title={fitName(rivalName(seen, t), isHuge(size) ? 16 : 10).trimEnd()}
      badge={t.baseball.seeksYours(seeks)}
      alignItems="center"
      paddingY={isLarge(size) ? 1 : 0}
      {...sharing}
    >
      <Box flexDirection="column" {...sharing}>
        <Scroll lines={lines} width={bigWidth ?? narrowest - panelEdges} from="end" isPassive />
      </Box>
      {remaining !== undefined && <Closeness size={seen.size} remaining={remaining} />}
    </Panel>
  );
}
