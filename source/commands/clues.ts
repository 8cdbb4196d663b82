// The clues that `solve` is given, on its command line and on standard input.
import type { GuessClue } from '../engines/baseball.js';
import { readLines, tooLong } from '../plain/lines.js';
import { groupClues, parseClue } from '../solver/clue.js';
import type { Context } from './context.js';
import { misuse } from './failure.js';
import { byRule } from './grammar/values.js';

/** Far more than any game gives, and an end to input that has none. */
const mostLines = 1000;

async function readInput({ connection: { input, signal } }: Context): Promise<string[]> {
  const lines: string[] = [];
  for await (const line of readLines(input, signal)) {
    if (line === tooLong || lines.length === mostLines) misuse((t) => t.tooManyClues(mostLines));
    lines.push(line.trim());
  }
  return lines.filter(Boolean);
}

/** The word `-` stands for the lines of standard input. All the clues have one length, `digits` if it is given. */
export async function readClues(
  words: readonly string[],
  digits: number | undefined,
  context: Context,
): Promise<GuessClue[]> {
  const texts: string[] = [];
  for (const text of groupClues(words)) texts.push(...(text === '-' ? await readInput(context) : [text]));
  const clues = texts.map((text) => byRule(parseClue)(text, text));

  const size = digits ?? clues[0]?.guess.length;
  const odd = clues.find(({ guess }) => guess.length !== size);
  if (odd) misuse((t) => t.differentLengths(digits ? `--digits ${digits}` : `${clues[0]?.guess}`, odd.guess));
  // Clues that were piped in without `-` would otherwise be passed over in silence.
  if (clues.length === 0) context.connection.errors.write(`${(await context.text()).noClues}\n`);
  return clues;
}
