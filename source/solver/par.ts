import { countSecrets } from '../engines/baseball.js';
import type { GameName } from '../engines/modes.js';

/** The Ace's guesses over all secrets of each size, written out so that par needs no strategy loaded. */
const aceTotals: Readonly<Record<number, number>> = { 3: 2337, 4: 14_916, 5: 81_992 };

/** The attempts that faultless play takes on average. On the bridge, half of all new steps are a fall. */
export const par = (game: GameName, size: number): number =>
  game === 'bridge' ? 1 + size / 2 : (aceTotals[size] ?? Number.NaN) / countSecrets(size);
