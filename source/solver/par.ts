import { countSecrets, startingPoints } from '../engines/baseball.js';
import type { Rules } from '../engines/contract.js';
import type { GameName } from '../engines/games.js';
import written from './strategies/totals.json' with { type: 'json' };

/** Each strategy's guesses over all secrets, kept apart so that par needs no strategy loaded. */
const totals: Readonly<Record<string, number>> = written;

export const strategyName = ({ size, zero }: Rules, points: number): string =>
  `${size}${zero ? '-zero' : ''}${points > 0 ? '-chances' : ''}`;

const pars: Record<GameName, (rules: Rules, withChances: boolean) => number> = {
  baseball(rules, withChances) {
    const total = totals[strategyName(rules, withChances ? startingPoints(rules) : 0)];
    return (total ?? Number.NaN) / countSecrets(rules);
  },
  // Without signs, half of all new steps are a fall.
  bridge: ({ size, signs }) => (signs ? 1 : 1 + size / 2),
};

/** The attempts that faultless play takes on average. */
export const par = (game: GameName, rules: Rules, withChances = false): number =>
  pars[game](rules, withChances);
