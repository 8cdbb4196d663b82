// Writes a room's results as a spreadsheet. The columns are named as the JSON's fields are, in every language.
import { dayOf } from '../../runtime/calendar.js';
import type { GradedResults } from '../../runtime/rooms/results.js';

type Cell = string | number | undefined;

/** Without this mark, Excel takes UTF-8 for the system's code page, and garbles Korean. */
const byteOrderMark = '\ufeff';

/** A spreadsheet would run a cell that begins like a formula. After an apostrophe it is text. */
function csvCell(value: Cell): string {
  const text = String(value ?? '').replace(/^'*[=+\-@＝＋－＠]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** New columns go at the end, since a teacher's formulas count on the places of the others. */
export function resultsCsv({ code, openedAt, standings }: GradedResults, lineEnd = '\r\n'): string {
  const forEachRound = (...fields: string[]): string[] =>
    (standings[0]?.rounds ?? []).flatMap((_, index) => fields.map((field) => `round${index + 1}_${field}`));
  const heading = [
    ...['place', 'name', 'solved', 'attempts', 'seconds'],
    ...forEachRound('outcome', 'attempts', 'seconds', 'moves'),
    ...['code', 'date', ...forEachRound('secret', 'skill'), 'tried'],
  ];
  const rows = standings.map(({ place, name, solved, attempts, seconds, tried, rounds }): Cell[] => [
    ...[place, name, solved, attempts, seconds],
    ...rounds.flatMap((round) => [round.outcome, round.attempts, round.seconds, round.moves?.join(' ')]),
    ...[code, dayOf(Date.parse(openedAt)), ...rounds.flatMap(({ secret, skill }) => [secret, skill]), tried],
  ]);
  return byteOrderMark + [heading, ...rows].map((row) => row.map(csvCell).join(',') + lineEnd).join('');
}
