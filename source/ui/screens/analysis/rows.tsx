// A move as one row of a list. The wider the list, the more columns it has.
import stringWidth from 'string-width';
import { type Chance, type Clue, countSecrets, isChanceMove } from '../../../engines/baseball.js';
import type { SeenBoard } from '../../../machine/seen.js';
import type { Analysis } from '../../../solver/analysis/analyse.js';
import type { ReviewStep } from '../../../solver/analysis/review.js';
import type { Verdict } from '../../../solver/analysis/verdict.js';
import { bar, grouped, shortReply } from '../../../text/format.js';
import type { Messages } from '../../../text/index.js';
import { skillOf, verdictAt } from '../../../views/analysis/grades.js';
import { numberClues } from '../../../views/captions.js';
import { lamps } from '../../components/baseball/clue.js';
import { padded } from '../../layout.js';
import { paint, type Style, theme } from '../../theme.js';

type Narrowing = Pick<ReviewStep, 'before' | 'after'>;

const looks: Readonly<Record<Verdict, { symbol: string; mark: Style; word: Style }>> = {
  opener: { symbol: '·', mark: theme.muted, word: theme.muted },
  best: { symbol: '★', mark: theme.safe, word: theme.heading },
  good: { symbol: '+', mark: theme.safe, word: theme.normal },
  loose: { symbol: '!', mark: theme.out, word: theme.heading },
  weak: { symbol: '▼', mark: theme.error, word: theme.error },
  wasted: { symbol: '▼', mark: theme.error, word: theme.error },
};

/** From this width on a row has lamps, a skill and the better move. */
const fullRow = 68;
const columns = { tightClue: 12, clue: 25, verdict: 9, skill: 6, better: 11, counts: 16 };

export function verdictBadge(verdict: Verdict, t: Messages): string {
  const { symbol, mark, word } = looks[verdict];
  return `${paint(mark, symbol)} ${paint(word, t.analysis.grades[verdict])}`;
}

/** A bar that is filled up to `share`, on its track. */
export function gauge(share: number, width: number, style: Style, track = width): string {
  const filled = bar(share, width);
  return paint(style, filled) + paint(theme.muted, '░'.repeat(Math.max(0, track - filled.length)));
}

function briefClue(clue: Clue, isTight: boolean, { analysis }: Messages): string {
  switch (clue.kind) {
    case 'guess': {
      const digits = paint(theme.heading, isTight ? clue.guess : [...clue.guess].join(' '));
      const reply = shortReply(clue.reply);
      return isTight ? `${digits} ${reply}` : `${digits}  ${reply}  ${lamps(clue.reply)}`;
    }
    case 'sum':
      return analysis.briefSum(clue.sum);
    case 'reveal':
      return `${analysis.briefPosition(clue.position)} = ${clue.digit}`;
    case 'updown':
      return `${analysis.briefPosition(clue.position)} ${{ UP: '>', DOWN: '<', SAME: '=' }[clue.answer]} ${clue.number}`;
  }
}

/** The bar is on a logarithmic scale, or every one after the first would be a sliver. */
function narrowing({ before, after }: Narrowing, size: number, width: number): string {
  const counts = `${grouped(before)} → ${grouped(after)}`;
  if (counts.length > width) return `→ ${grouped(after)}`;
  const room = width - columns.counts;
  if (room < 4) return counts;
  const share = (count: number): number => Math.log(count + 1) / Math.log(countSecrets(size) + 1);
  const track = bar(share(before), room).length;
  return padded(counts, columns.counts) + gauge(share(after), room, theme.muted, track);
}

function startOfRow(clue: Clue, attempt: number, width: number, t: Messages, isSelected = false): string {
  const isTight = width < fullRow;
  const number = (clue.kind === 'guess' ? String(attempt) : '◆').padStart(2);
  const label = isSelected
    ? paint(theme.key, '❯') + paint(theme.selected, number)
    : ` ${paint(clue.kind === 'guess' ? theme.muted : theme.chance, number)}`;
  return `${label} ${padded((isTight ? '' : ' ') + briefClue(clue, isTight, t), isTight ? columns.tightClue : columns.clue)}`;
}

function judgement(step: ReviewStep, verdict: Verdict, width: number, t: Messages): string {
  const badge = padded(verdictBadge(verdict, t), columns.verdict);
  if (width < fullRow) return badge;
  const { guess = '' } = step.grade.better ?? {};
  const better = isChanceMove(guess) ? t.baseball.chances[guess.split(':')[0] as Chance] : guess;
  const skill = `${skillOf(step.grade).padStart(4)}  `;
  return badge + skill + padded(paint(theme.heading, better), columns.better);
}

const finishRow = (start: string, step: Narrowing, size: number, width: number): string =>
  start + narrowing(step, size, width - stringWidth(start));

export function headings(width: number, { analysis }: Messages): string {
  const start = ' '.repeat(4 + columns.clue + columns.verdict) + padded(analysis.gameSkill, columns.skill);
  const heading = start + padded(analysis.theBetter, columns.better);
  const fits = stringWidth(heading + analysis.possible) <= width;
  return paint(theme.muted, fits ? heading + analysis.possible : heading);
}

type List = { seen: SeenBoard; analysis?: Analysis; width: number; cursor?: number };

/** The rows from `start` up to `end`. Only those are made, however long the game. */
export const moveRows = (
  { seen, analysis, width, cursor }: List,
  start: number,
  end: number,
  t: Messages,
): string[] =>
  numberClues(seen, start, end).map(({ clue, attempt }, offset) => {
    const index = start + offset;
    const row = startOfRow(clue, attempt, width, t, index === cursor);
    const step = analysis?.steps[index];
    if (!step) return row;
    return finishRow(row + judgement(step, verdictAt(step, clue, index), width, t), step, seen.size, width);
  });

export function aceRows({ aceGame }: Analysis, size: number, width: number, t: Messages): string[] {
  let attempt = 0;
  return aceGame.map((move) => {
    if (move.clue.kind === 'guess') attempt++;
    return finishRow(startOfRow(move.clue, attempt, width, t), move, size, width);
  });
}
