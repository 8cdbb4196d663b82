import { inspect } from 'node:util';

/** Logs a programming error with its stack. Indenting keeps its text from passing for a line of the log's own. */
export function logBug(log: (line: string) => void, error: unknown): void {
  const [first, ...rest] = inspect(error).split('\n');
  log(`[ERROR] ${first}`);
  for (const line of rest) log(`    ${line.trim()}`);
}
