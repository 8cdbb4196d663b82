import type { Results } from '../../engines/rooms/results.js';
import { print, write } from '../../terminal/print.js';
import { games } from '../../text/games.js';
import type { Language } from '../../text/language.js';
import { resultMessages } from '../../text/rooms/results.js';
import { tableLines } from '../../text/table.js';
import type { Context } from '../context.js';
import { callRoomsOrFail } from './enter.js';

export type ResultsFormat = 'text' | 'json' | 'csv';

const nameColumn = 1;

export function resultLines(
  { code, kind, game, size, status, secrets, standings }: Results,
  language: Language,
): string[] {
  const t = resultMessages[language];
  const rows = [
    t.columns,
    ...standings.map(({ place, name, solved, attempts, seconds }) =>
      [place, name, solved, attempts, seconds.toFixed(1)].map(String),
    ),
  ];
  return [
    `${t.kinds[kind]} ${code}: ${games[language].sizes[game](size)}, ${t.statuses[status]}`,
    ...(secrets.length > 0 ? [t.secrets(secrets.join(', '))] : []),
    ...(standings.length > 0 ? tableLines(rows, [nameColumn]) : [t.nobody]),
  ];
}

/** A spreadsheet would run a cell that begins like a formula. After an apostrophe it is text. */
function csvCell(value: string | number): string {
  const text = String(value).replace(/^[=+\-@]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The columns are named as the JSON's fields are, in every language. */
export function csvLines({ standings }: Results): string[] {
  const roundColumns = (standings[0]?.rounds ?? []).flatMap((_, index) =>
    ['outcome', 'attempts', 'seconds', 'moves'].map((field) => `round${index + 1}_${field}`),
  );
  const rows = standings.map(({ place, name, solved, attempts, seconds, rounds }) => [
    ...[place, name, solved, attempts, seconds],
    ...rounds.flatMap((round) => [
      round.outcome,
      round.attempts,
      round.seconds,
      round.moves?.join(' ') ?? '',
    ]),
  ]);
  return [['place', 'name', 'solved', 'attempts', 'seconds', ...roundColumns], ...rows].map((row) =>
    row.map(csvCell).join(','),
  );
}

/** Without this mark, Excel takes UTF-8 for the system's code page, and garbles Korean. */
const byteOrderMark = '\ufeff';

export async function runResults(code: string, format: ResultsFormat, context: Context): Promise<void> {
  const { connection, visitor } = context;
  const results = callRoomsOrFail(context, (rooms) => rooms.results(code));
  if (format === 'json') return print(connection, [JSON.stringify(results)]);
  if (format === 'text') {
    return print(connection, resultLines(results, context.language(visitor?.player.settings().language)));
  }
  // A terminal's output already turns each line feed into CRLF.
  const end = connection.tty ? '\n' : '\r\n';
  return write(connection, byteOrderMark + csvLines(results).join(end) + end);
}
