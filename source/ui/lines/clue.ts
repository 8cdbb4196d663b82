import type { Clue } from '../../engines/baseball.js';
import { shortReply } from '../../text/format.js';
import type { Messages } from '../../text/index.js';
import { describeClue } from '../../views/captions.js';
import { theme } from '../theme.js';

/** A tight line is for two boards in the narrowest card: no lamps, and no spaces between digits. */
export function clueLine(clue: Clue, attempt: number, t: Messages, isTight = false): string {
  if (clue.kind !== 'guess') return `  ${theme.chance('◆')}   ${describeClue(clue, t)}`;
  const { guess, reply } = clue;
  const number = theme.muted(String(attempt).padStart(3));
  if (isTight) return `${number} ${theme.heading(guess)} ${shortReply(reply)}`;
  const lamps = theme.strike('●'.repeat(reply.strikes)) + theme.ball('○'.repeat(reply.balls));
  const digits = theme.heading([...guess].join(' '));
  return `${number}   ${digits}   ${shortReply(reply)}  ${lamps || theme.out(t.baseball.out)}`;
}
