import type { Clue, Reply } from '../../engines/baseball.js';
import { lampSymbols, shortReply } from '../../text/format.js';
import type { Messages } from '../../text/index.js';
import { describeClue } from '../../views/captions.js';
import { paint, theme } from '../theme.js';

export function lamps({ strikes, balls }: Reply): string {
  const { strike, ball, out } = lampSymbols;
  if (strikes + balls === 0) return paint(theme.out, out);
  return paint(theme.strike, strike.repeat(strikes)) + paint(theme.ball, ball.repeat(balls));
}

type Look = {
  /** For two boards in the narrowest card: no lamps, and no spaces between digits. */
  readonly isTight?: boolean;
  /** Digits to dim. */
  readonly ruledOut?: string;
  readonly isPointed?: boolean;
};

export function clueLine(clue: Clue, attempt: number, t: Messages, look: Look = {}): string {
  const { isTight, ruledOut = '', isPointed } = look;
  const pointer = isPointed ? paint(theme.key, '→') : ' ';
  if (clue.kind !== 'guess') return `  ${paint(theme.chance, '◆')} ${pointer} ${describeClue(clue, t)}`;
  const { guess, reply } = clue;
  const number = paint(isPointed ? theme.selected : theme.muted, String(attempt).padStart(3));
  const digits = [...guess].map((digit) =>
    paint(ruledOut.includes(digit) ? theme.muted : theme.heading, digit),
  );
  if (isTight) return `${number} ${digits.join('')} ${shortReply(reply)}`;
  const out = reply.strikes + reply.balls === 0 ? ` ${paint(theme.out, t.baseball.out)}` : '';
  return `${number} ${pointer} ${digits.join(' ')}   ${shortReply(reply)}  ${lamps(reply)}${out}`;
}
