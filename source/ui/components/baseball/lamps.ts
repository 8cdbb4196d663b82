import type { Reply } from '../../../engines/baseball.js';
import { lampSymbols } from '../../../text/format.js';
import { paint, theme } from '../../theme.js';

/** A reply as a row of lamps. */
export function lamps({ strikes, balls }: Reply): string {
  const { strike, ball, out } = lampSymbols;
  if (strikes + balls === 0) return paint(theme.out, out);
  return paint(theme.strike, strike.repeat(strikes)) + paint(theme.ball, ball.repeat(balls));
}

/** A reply's lamps on lit blocks three columns wide, to be seen from the back of a room. */
export function largeLamps(mark: Reply | 'chance', size: number): string {
  const lit = (kind: 'strike' | 'ball' | 'out' | 'chance', count = 1): string =>
    paint(
      { ...theme[kind], inverse: true },
      ` ${kind === 'chance' ? '◆' : lampSymbols[kind]} `.repeat(count),
    );
  if (mark === 'chance') return lit('chance');
  const count = mark.strikes + mark.balls;
  const row = count === 0 ? lit('out') : lit('strike', mark.strikes) + lit('ball', mark.balls);
  return row + paint(theme.muted, ' · '.repeat(size - Math.max(1, count)));
}
