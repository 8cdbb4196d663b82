import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Reply } from '../../../engines/baseball.js';
import type { SeenBoard } from '../../../machine/seen.js';
import { createMemo } from '../../../terminal/memo.js';
import { lampSymbols } from '../../../text/format.js';
import { useSession } from '../../context.js';
import { useMotion } from '../../hooks/use-motion.js';
import { paint, theme } from '../../theme.js';
import { Panel } from '../panel.js';
import { cardScale } from './cards.js';

/** Of all the lamps that are on, the first `lit` have lit up. */
function lampsOf(
  { strikes, balls }: Reply,
  isOut: boolean,
  size: number,
  scale: number,
  lit: number,
): string {
  function row(letter: string, kind: keyof typeof lampSymbols, count: number, of: number, after = 0): string {
    const spaced = (symbol: string): string => (scale === 0 ? symbol : ` ${symbol} `);
    const lamps = Array.from({ length: of }, (_, index) =>
      index < count
        ? paint({ ...theme[kind], inverse: scale > 0 && lit > after + index }, spaced(lampSymbols[kind]))
        : paint(theme.muted, spaced('·')),
    );
    return [paint(theme.heading, letter), ...lamps].join(' ');
  }
  return [
    row('S', 'strike', strikes, size),
    row('B', 'ball', balls, size, strikes),
    row('O', 'out', Number(isOut), 1),
  ].join(scale === 2 ? '\n\n' : '\n');
}

const drawn = createMemo<string>(200);

/** The lamps of the last guess. They are all there at once, and then light up in turn. */
export function Scoreboard({ seen }: { seen: SeenBoard }): ReactElement {
  const { size, clues, attempts } = seen;
  const scale = cardScale(useSession().size);
  const frame = useMotion(attempts > 0 && attempts);
  const last = clues.slice(-4).findLast((clue) => clue.kind === 'guess');
  const { strikes = 0, balls = 0 } = last?.reply ?? {};
  const isOut = last !== undefined && strikes + balls === 0;
  const name = `${strikes} ${balls} ${isOut} ${size} ${scale} ${frame}`;

  const lamps = (
    <Box flexShrink={0}>
      <Text>{drawn(name, () => lampsOf({ strikes, balls }, isOut, size, scale, frame))}</Text>
    </Box>
  );
  if (scale === 0) return lamps;
  return (
    <Panel title={last?.guess ?? ''} justifyContent="center" flexShrink={0}>
      {lamps}
    </Panel>
  );
}
