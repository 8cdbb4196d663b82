import { bridgeMap } from '../../../engines/bridge.js';
import type { SeenBridge } from '../../../machine/seen.js';
import { paint, theme } from '../../theme.js';

const stepWidth = 4;

/** How the map of a whole bridge is cut into pairs of rows that fit `columns`, about equally long. */
export function mapShape(
  size: number,
  columns: number,
  pitch = stepWidth,
): { steps: number; width: number; rows: number } {
  const pairs = Math.ceil(size / Math.floor((columns - 1) / pitch));
  const steps = Math.ceil(size / pairs);
  return { steps, width: steps * pitch + 1, rows: 2 * pairs };
}

/** The bracket map of this attempt. Each pair of rows is a whole map of its own steps. */
export function mapLines({ path, fallen, size }: SeenBridge, columns: number): string[] {
  const parts = path.match(new RegExp(`.{1,${mapShape(size, columns).steps}}`, 'g')) ?? [' '];
  return parts
    .flatMap((part, index) => bridgeMap(part, fallen && index === parts.length - 1))
    .map((row) => row.replace('X', paint(theme.error, 'X')));
}
