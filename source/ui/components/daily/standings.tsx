import stringWidth from 'string-width';
import { nameColumns } from '../../../engines/names.js';
import type { Standing } from '../../../machine/records.js';
import type { DayResult } from '../../../machine/state.js';
import type { Messages } from '../../../text/index.js';
import { joined } from '../../../views/captions.js';
import { describeOutlook, describeTotal } from '../../../views/daily.js';
import { padded, wrap } from '../../layout.js';
import { paint, theme } from '../../theme.js';

const placeColumns = 3;
const attemptColumns = 4;
const chanceColumns = 7;
const [fewestBlockColumns, mostBlockColumns] = [20, 32];
/** The longest name fits, in the narrowest window. */
export const standingWidth = 1 + placeColumns + 1 + nameColumns + attemptColumns + 2 + chanceColumns;

/** Spare columns go to the name, and to a block for each attempt. */
function columnsIn(width: number): { name: number; blocks: number } {
  const spare = Math.max(0, width - standingWidth);
  const name = spare < fewestBlockColumns + 6 ? spare : 6;
  return { name: nameColumns + name, blocks: Math.min(spare - name, mostBlockColumns) };
}

export function standingsHeading(width: number, t: Messages): string {
  const { place, name, attempts, chances } = t.daily.columns;
  const columns = columnsIn(width);
  const who = padded(name, columns.name + attemptColumns - stringWidth(attempts));
  const heading = ` ${place.padStart(placeColumns)} ${who}${attempts}${' '.repeat(columns.blocks)}  ${chances}`;
  return paint(theme.muted, heading);
}

export function standingLine(
  { rank, name, you, attempts, spent }: Standing,
  width: number,
  t: Messages,
): string {
  const columns = columnsIn(width);
  const marked = joined(name, you && t.games.you);
  const who = `${String(rank).padStart(placeColumns)} ${stringWidth(marked) <= columns.name ? marked : name}`;
  const label =
    padded(who, placeColumns + 1 + columns.name + attemptColumns - `${attempts}`.length) + attempts;
  const blocks = ` ${'▆ '.repeat(Math.min(attempts, columns.blocks))}`.slice(0, columns.blocks);
  const mark = you ? paint(theme.key, '❯') : rank === 1 ? paint(theme.strike, '★') : ' ';
  return [
    mark,
    paint(you ? theme.selected : rank <= 3 ? theme.heading : theme.normal, label),
    paint(theme.accent, blocks.padEnd(columns.blocks)),
    paint(spent > 0 ? theme.normal : theme.muted, `  ${t.daily.spent(spent)}`),
  ].join('');
}

export const streakLine = (streak: number, t: Messages): string =>
  `${paint(theme.strike, '★')} ${t.games.streak(streak)}`;

/** The streak and the leaderboard of a daily puzzle. */
export function dayLines(day: DayResult, width: number, t: Messages): string[] {
  const { streak, standings } = day;
  const board = [
    ...wrap(joined(t.games.leaderboard, describeTotal(day, t)), width, theme.heading),
    standingsHeading(width, t),
    ...standings.map((standing) => standingLine(standing, width, t)),
  ];
  return [
    ...(streak > 0 ? [streakLine(streak, t)] : []),
    ...describeOutlook(day, t).flatMap((line) => wrap(line, width, theme.muted)),
    ...(standings.length > 0 ? board : []),
  ];
}
