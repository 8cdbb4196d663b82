import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { SeenBoard } from '../../../machine/seen.js';
import { lampSymbols } from '../../../text/format.js';
import { useSession } from '../../context.js';
import { useMotion } from '../../hooks/use-motion.js';
import { paint, theme } from '../../theme.js';
import { Panel } from '../panel.js';
import { cardScale } from './cards.js';

type RowProps = {
  readonly kind: keyof typeof lampSymbols;
  readonly lamps: number;
  /** How many of the lamps are on, and how many of those have lit up so far. */
  readonly on: number;
  readonly lit: number;
};

const LampRow = memo(function LampRow({ kind, lamps, on, lit }: RowProps): ReactElement {
  const isBig = cardScale(useSession().size) > 0;
  const spaced = (symbol: string): string => (isBig ? ` ${symbol} ` : symbol);
  const lamp = (index: number): string =>
    index < on
      ? paint({ ...theme[kind], inverse: isBig && index < lit }, spaced(lampSymbols[kind]))
      : paint(theme.muted, spaced('·'));
  return (
    <Text>
      <Text {...theme.heading}>{kind.charAt(0).toUpperCase()}</Text>{' '}
      {Array.from({ length: lamps }, (_, index) => lamp(index)).join(' ')}
    </Text>
  );
});

/** The lamps of the last guess. They are all there at once, and then light up in turn. */
export function Scoreboard({ seen: { size, clues, attempts } }: { seen: SeenBoard }): ReactElement {
  const scale = cardScale(useSession().size);
  const frame = useMotion(attempts > 0 && attempts);
  // At most three chances can follow the last guess.
  const last = clues.slice(-4).findLast((clue) => clue.kind === 'guess');
  const { strikes = 0, balls = 0 } = last?.reply ?? {};
  return (
    <Panel title={last?.guess ?? ''} isBare={scale === 0} justifyContent="center" flexShrink={0}>
      <Box flexDirection="column" rowGap={scale === 2 ? 1 : 0} flexShrink={0}>
        <LampRow kind="strike" lamps={size} on={strikes} lit={frame} />
        <LampRow kind="ball" lamps={size} on={balls} lit={frame - strikes} />
        <LampRow kind="out" lamps={1} on={last && strikes + balls === 0 ? 1 : 0} lit={frame} />
      </Box>
    </Panel>
  );
}
