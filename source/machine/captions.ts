// Phrases that both front ends use, so that they never say the same thing in two ways.
import type { Clue, Reply } from '../engines/baseball.js';
import { par } from '../solver/par.js';
import { errorLine, printable, shortReply } from '../text/format.js';
import type { Text } from '../text/index.js';
import type { Entry, Standing, Trouble } from './records.js';
import type { Seen, SeenBoard } from './seen.js';
import type { Notice } from './state.js';

type Kind = Pick<Entry, 'game' | 'size' | 'mode' | 'level' | 'day' | 'assisted'>;

export const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

export function describeMode({ mode, level, day }: Kind, t: Text): string | undefined {
  if (level) return t.games.against(t.games.levels[level]);
  if (mode === 'free') return undefined;
  return day ? `${t.games.modes[mode]} ${day}` : t.games.modes[mode];
}

/** Such as `Number baseball · 4 digits · practice`. */
export const describeGame = (kind: Kind, t: Text, names = t.games.names): string =>
  joined(
    names[kind.game],
    t.games.sizes[kind.game](kind.size),
    describeMode(kind, t),
    kind.assisted && t.games.assisted,
  );

export const describeEntry = (entry: Entry, t: Text): string =>
  joined(entry.outcome && t.games.outcomes[entry.outcome], describeGame(entry, t, t.games.shortNames));

export function describeReply(reply: Reply, size: number, t: Text): string {
  if (reply.strikes === size) return t.baseball.correct;
  return reply.strikes + reply.balls === 0 ? t.baseball.out : t.baseball.reply(reply);
}

export function describeClue(clue: Clue, t: Text): string {
  switch (clue.kind) {
    case 'guess':
      return `${clue.guess} ${shortReply(clue.reply)}`;
    case 'reveal':
      return t.baseball.reveal(clue.position, clue.digit);
    case 'updown':
      return `${t.baseball.compared(clue.position, clue.number)} ${clue.answer}`;
    case 'sum':
      return t.baseball.sum(clue.sum);
  }
}

/** Each clue with the number of guesses up to and including it. */
export function numberClues(clues: readonly Clue[]): { clue: Clue; attempt: number }[] {
  let attempt = 0;
  return clues.map((clue) => ({ clue, attempt: clue.kind === 'guess' ? ++attempt : attempt }));
}

export function describeEnd({ outcome, rival }: SeenBoard, t: Text): string {
  if (!outcome || outcome === 'quit') return t.baseball.gaveUp;
  return rival ? t.baseball.versusEnd[outcome] : t.baseball.correct;
}

export const describeScore = ({ game, size, attempts }: Seen, t: Text): string =>
  joined(t.games.attempts(attempts), t.games.par(par(game, size).toFixed(1)));

/** A leaderboard's two columns: who, and how well. */
export const describeStanding = (standing: Standing, { games }: Text): [string, string] => [
  `${standing.rank}. ${joined(standing.name, standing.you && games.you)}`,
  games.standing(standing.attempts, standing.spent),
];

export const describeCause = ({ cause, detail }: Trouble, t: Pick<Text, 'notices'>): string =>
  t.notices.causes[cause] + (cause === 'other' && detail ? ` (${printable(detail)})` : '');

export const describeTrouble = (trouble: Trouble, t: Pick<Text, 'notices'>): string =>
  t.notices.trouble(printable(trouble.file), describeCause(trouble, t));

export function describeNotice(notice: Notice, t: Text): { text: string; isError: boolean } {
  switch (notice.kind) {
    case 'refused':
      return { text: errorLine(t.notices.refusals(notice.size)[notice.refusal]), isError: true };
    case 'trouble':
      return { text: describeTrouble(notice.trouble, t), isError: true };
    case 'overtaken':
    case 'guest':
      return { text: t.notices[notice.kind], isError: false };
    default:
      return { text: errorLine(t.notices.errors[notice.kind]), isError: true };
  }
}
