import type { Clue, Reply } from '../../../engines/baseball.js';
import { lampSymbols, shortReply } from '../../../text/format.js';
import type { Messages } from '../../../text/index.js';
import { describeClue } from '../../../views/captions.js';
import { paint, theme } from '../../theme.js';

export function lamps({ strikes, balls }: Reply): string {
  const { strike, ball, out } = lampSymbols;
  if (strikes + balls === 0) return paint(theme.out, out);
  return paint(theme.strike, strike.repeat(strikes)) + paint(theme.ball, ball.repeat(balls));
}

/** The same on lit blocks, three times as wide, for the back of a room. */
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

export type Look = {
  /** For two boards in the narrowest card: no lamps, and no spaces between digits. */
  readonly isTight?: boolean;
  /** Digits to dim. */
  readonly ruledOut?: string;
  readonly isPointed?: boolean;
};

const pointerFor = (isPointed?: boolean): string => (isPointed ? paint(theme.key, '→') : ' ');
const numberFor = (attempt: number, isPointed?: boolean): string =>
  paint(isPointed ? theme.selected : theme.muted, String(attempt).padStart(3));

export const clueLabel = (attempt: number, isPointed?: boolean): string =>
  `${numberFor(attempt, isPointed)} ${pointerFor(isPointed)}`;

function paintGuess(guess: string, ruledOut: string, gap: string): string {
  const digits = [...guess];
  if (!ruledOut) return paint(theme.heading, digits.join(gap));
  return digits
    .map((digit) => paint(ruledOut.includes(digit) ? theme.muted : theme.heading, digit))
    .join(gap);
}

export function clueLine(clue: Clue, attempt: number, t: Messages, look: Look = {}): string {
  const { isTight, ruledOut = '', isPointed } = look;
  if (clue.kind !== 'guess')
    return `  ${paint(theme.chance, '◆')} ${pointerFor(isPointed)} ${describeClue(clue, t)}`;
  const { guess, reply } = clue;
  const digits = paintGuess(guess, ruledOut, isTight ? '' : ' ');
  if (isTight) return `${numberFor(attempt, isPointed)} ${digits} ${shortReply(reply)}`;
  const out = reply.strikes + reply.balls === 0 ? ` ${paint(theme.out, t.baseball.out)}` : '';
  return `${clueLabel(attempt, isPointed)} ${digits}   ${shortReply(reply)}  ${lamps(reply)}${out}`;
}
