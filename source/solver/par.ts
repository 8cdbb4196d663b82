import { countSecrets, startingPoints } from '../engines/baseball.js';
import type { GameName } from '../engines/modes.js';
import written from './strategies/totals.json' with { type: 'json' };
import type { Options } from './variant.js';

/** Each strategy's guesses over all secrets, kept apart so that par needs no strategy loaded. */
const totals: Readonly<Record<string, number>> = written;

export const strategyName = (size: number, { zero = false, points = 0 }: Options): string =>
  `${size}${zero ? '-zero' : ''}${points > 0 ? '-chances' : ''}`;

/** The attempts that faultless play takes on average. On the bridge, half of all new steps are a fall. */
export function par(game: GameName, size: number, withChances = false): number {
  if (game === 'bridge') return 1 + size / 2;
  const name = strategyName(size, { points: withChances ? startingPoints(size) : 0 });
  return (totals[name] ?? Number.NaN) / countSecrets(size);
}
