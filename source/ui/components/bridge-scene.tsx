import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeenBridge } from '../../machine/seen.js';
import { useSession } from '../context.js';
import { clamp } from '../layout.js';
import { paint, theme } from '../theme.js';

const looks = {
  held: { symbol: '█', style: theme.safe },
  broken: { symbol: '×', style: theme.error },
  footprint: { symbol: '●', style: theme.safe },
  hollow: { symbol: '░', style: theme.muted },
  unknown: { symbol: '▒', style: theme.accent },
} as const;

function lookOf(
  { path, fallen, footprints, secret }: SeenBridge,
  step: number,
  pane: string,
): keyof typeof looks {
  if (fallen && step === path.length - 1 && path[step] === pane) return 'broken';
  const isWalked = step < path.length - (fallen ? 1 : 0);
  const holding = isWalked ? path[step] : (secret ?? footprints)[step];
  if (!holding) return 'unknown';
  if (holding !== pane) return 'hollow';
  return isWalked ? 'held' : 'footprint';
}

const bankWidth = 6;

type Props = { readonly seen: SeenBridge; readonly columns: number; readonly thickness: number };

/** The bridge from above, with the player on it. Once the game is over it shows the way. */
export function BridgeScene({ seen, columns, thickness }: Props): ReactElement {
  const { t } = useSession();
  const { size, path, fallen, outcome } = seen;
  const pitch = clamp(Math.floor((columns - 2 * bankWidth - 1) / size), 1, 3 + 2 * thickness);
  const paneWidth = pitch - Math.min(pitch - 1, pitch > 4 ? 2 : 1);

  function side(pane: string): string[] {
    const panes = Array.from({ length: size }, (_, step) => {
      const { symbol, style } = looks[lookOf(seen, step, pane)];
      return paint(style, symbol.repeat(paneWidth).padEnd(pitch));
    });
    return Array<string>(thickness).fill(` ${panes.join('')}`);
  }
  const onPane = path ? 1 + (path.length - 1) * pitch + Math.floor((paneWidth - 1) / 2) : 0;
  const place = outcome === 'won' ? size * pitch : onPane;
  const walker = paint(fallen ? theme.error : theme.heading, '@');

  return (
    <Box alignItems="center" flexShrink={0}>
      <Box width={bankWidth}>
        <Text>{t.bridge.start}</Text>
      </Box>
      <Text>{[...side('U'), ' '.repeat(place) + walker, ...side('D')].join('\n')}</Text>
      <Box width={bankWidth} paddingLeft={1}>
        <Text>{t.bridge.goal}</Text>
      </Box>
    </Box>
  );
}
