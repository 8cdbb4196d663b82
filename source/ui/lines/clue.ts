import type { Clue } from '../../engines/baseball.js';
import { shortReply } from '../../text/format.js';
import type { Messages } from '../../text/index.js';
import { describeClue } from '../../views/captions.js';
import { paint, theme } from '../theme.js';

/** A tight line is for two boards in the narrowest card: no lamps, and no spaces between digits. */
export function clueLine(clue: Clue, attempt: number, t: Messages, isTight = false): string {
  if (clue.kind !== 'guess') return `  ${paint(theme.chance, '◆')}   ${describeClue(clue, t)}`;
  const { guess, reply } = clue;
  const number = paint(theme.muted, String(attempt).padStart(3));
  if (isTight) return `${number} ${paint(theme.heading, guess)} ${shortReply(reply)}`;
  const lamps = paint(theme.strike, '●'.repeat(reply.strikes)) + paint(theme.ball, '○'.repeat(reply.balls));
  const digits = paint(theme.heading, [...guess].join(' '));
  return `${number}   ${digits}   ${shortReply(reply)}  ${lamps || paint(theme.out, t.baseball.out)}`;
}
