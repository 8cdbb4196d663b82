import { inspect } from 'node:util';
import type { StoreReport } from '../store/sqlite/errors.js';
import { errorLine } from '../text/format.js';
import type { Language } from '../text/language.js';
import { notices } from '../text/notices.js';
import { storeMessages } from '../text/store.js';
import { describeProblem } from '../views/captions.js';

/** The log's lines for a programming error. Indenting keeps its text from passing for a line of the log's own. */
export const describeBug = (error: unknown): string[] =>
  inspect(error)
    .split('\n')
    .map((line, index) => (index === 0 ? errorLine(line) : `    ${line.trim()}`));

/** The log's lines for a report from the store. Players are never shown its cause or path. */
export function describeReport(report: StoreReport, language: Language): string[] {
  const t = storeMessages[language];
  switch (report.kind) {
    case 'problem':
      return [errorLine(describeProblem(report.problem, { notices: notices[language] }))];
    case 'recovered':
      return [t.recovered(report.file)];
    case 'abandoned':
      return [errorLine(t.abandoned(report.file, report.writes))];
    case 'error':
      return describeBug(report.error);
    default:
      return [errorLine(t[report.kind](report.file, report.owner))];
  }
}
