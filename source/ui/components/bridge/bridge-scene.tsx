import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { SeenBridge } from '../../../machine/seen.js';
import { useSession } from '../../context.js';
import { motionFrames, useMotion } from '../../hooks/use-motion.js';
import { clamp } from '../../layout.js';
import { theme } from '../../theme.js';
import { Label } from '../text/text.js';
import type { BridgeArt } from './bridge-art.js';
import { mapShape } from './bridge-map.js';
import { type Canvas, createCanvas } from './canvas.js';

type Look = keyof BridgeArt['pane'];

const styles = {
  held: theme.safe,
  broken: theme.out,
  known: theme.safe,
  hollow: theme.muted,
  unknown: theme.glass,
} as const;

type Drawn = Pick<
  SeenBridge,
  'size' | 'path' | 'fallen' | 'footprints' | 'attempts' | 'outcome' | 'secret' | 'broken'
>;

function lookOf({ path, fallen, footprints, secret, broken }: Drawn, step: number, pane: string): Look {
  const lost = broken?.charAt(step).trim();
  if (lost === pane) return 'broken';
  if (fallen && step === path.length - 1 && path[step] === pane) return 'broken';
  const isWalked = step < path.length - (fallen ? 1 : 0);
  const holding = isWalked ? path[step] : (secret ?? footprints)[step];
  if (!holding) return lost ? 'known' : 'unknown';
  if (holding !== pane) return 'hollow';
  return isWalked ? 'held' : 'known';
}

type Props = {
  readonly seen: Drawn;
  readonly art: BridgeArt;
  readonly columns: number;
  /** The column of the first pane, if the picture must line up with signs. */
  readonly first?: number;
};

/** The column of the first pane. A bridge too long for the window shows the steps of the map's last two rows. */
export function firstColumn({ size, path }: Drawn, pitch: number, columns: number): number {
  const { steps, width } = mapShape(size, columns, pitch);
  const part = Math.floor(Math.max(0, path.length - 1) / steps);
  return Math.ceil((columns - width) / 2) + 1 - part * steps * pitch;
}

function drawBank(canvas: Canvas, { rows }: BridgeArt, from: number, to: number, name: string): void {
  const width = to - from;
  if (width <= 0) return;
  const isNamed = rows.all - rows.ground > 2 && width >= stringWidth(name) + 2;
  const rock = Array.from({ length: rows.all - rows.ground - 1 }, () => '░'.repeat(width));
  canvas.draw(from, rows.ground + 1, rock, theme.muted);
  canvas.draw(from, rows.ground, ['█'.repeat(width)], theme.muted);
  if (isNamed)
    canvas.write(from + Math.floor((width - stringWidth(name) - 2) / 2), rows.ground + 2, ` ${name} `);
}

function drawWalker(canvas: Canvas, { seen, art, columns }: Props, first: number, frame: number): void {
  const { size, path, fallen, outcome } = seen;
  const { pitch, rows, figure, shards } = art;
  const height = figure.standing.length;
  const place = outcome === 'won' ? size : path.length - 1;
  const isOnBank = place < 0 || place === size;
  const x = isOnBank ? clamp(first + place * pitch, 0, columns - pitch + 1) : first + place * pitch;
  const floor = isOnBank ? rows.ground : rows[path.endsWith('U') ? 'U' : 'D'];

  if (!fallen) {
    const isHopping = outcome === 'won' && frame < motionFrames && frame % 2 === 0 && height > 1;
    const pose = outcome === 'won' ? figure.cheering : figure.standing;
    canvas.draw(x, floor - height - (isHopping ? 1 : 0), pose, theme.heading);
    return;
  }
  // The fall ends in the water, with only the head and arms above it.
  const [from, to] = [floor - height + 1, rows.all - 1 - Math.ceil(height / 3)];
  const y = height > 1 ? Math.round(from + (to - from) * (frame / motionFrames) ** 2) : floor - 1;
  const spread = ((shards[0]?.length ?? 0) - pitch + 1) / 2;
  canvas.draw(x - spread, Math.max(floor + 1, y - 2), shards, theme.glass);
  canvas.draw(x, y, figure.falling, theme.error);
}

/** The bridge from the side, with the player on it. Once the game is over it shows the way. */
export function BridgeScene(props: Props): ReactElement {
  const { seen, art, columns } = props;
  const { t } = useSession();
  const frame = useMotion(seen.outcome ? seen.outcome === 'won' && 'won' : seen.fallen && seen.attempts);
  const { pitch, rows, flag } = art;
  const { first = firstColumn(seen, pitch, columns) } = props;
  const end = first + seen.size * pitch;

  const canvas = createCanvas(columns, rows.all);
  for (let step = 0; step < seen.size; step++) {
    for (const pane of ['U', 'D'] as const) {
      const look = lookOf(seen, step, pane);
      canvas.draw(first + step * pitch, rows[pane], art.pane[look], styles[look]);
    }
  }
  canvas.draw(
    Math.min(end + pitch, Math.max(end, columns - pitch)),
    rows.ground - flag.length,
    flag,
    theme.chance,
  );
  drawWalker(canvas, props, first, frame);
  if (rows.all > rows.D + 1) canvas.draw(0, rows.all - 1, ['~'.repeat(columns)], theme.accent);
  drawBank(canvas, art, 0, first - 1, t.bridge.start);
  drawBank(canvas, art, end, columns, t.bridge.goal);

  return <Label>{canvas.lines().join('\n')}</Label>;
}
