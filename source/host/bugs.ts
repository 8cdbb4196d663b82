import { inspect } from 'node:util';
import { errorLine } from '../text/format.js';

/** The log's lines for a programming error. Indenting keeps its text from passing for a line of the log's own. */
export const describeBug = (error: unknown): string[] =>
  inspect(error)
    .split('\n')
    .map((line, index) => (index === 0 ? errorLine(line) : `    ${line.trim()}`));

export function logBug(log: (line: string) => void, error: unknown): void {
  for (const line of describeBug(error)) log(line);
}
