// The clues that `solve` is given, on its command line and on standard input.

import type { Clue } from '../../engines/baseball.js';
import type { Rules } from '../../engines/contract.js';
import { defaultSettings } from '../../machine/records.js';
import { readLines, tooLong } from '../../plain/lines.js';
import { groupClues, parseClue, spellClue } from '../../solver/clue.js';
import type { Context } from '../context.js';
import { usageError } from '../failure.js';
import { withParser } from '../grammar/values.js';

/** Far more than any game gives, and an end to input that has none. */
const mostLines = 1000;

async function readInput({ connection: { input, signal } }: Context): Promise<string[]> {
  const lines: string[] = [];
  for await (const line of readLines(input, signal)) {
    if (line === tooLong || lines.length === mostLines) usageError((t) => t.tooManyClues(mostLines));
    lines.push(line.trim());
  }
  return lines.filter(Boolean);
}

/** What the command line says of the game. The clues may say the rest. */
export type Stated = { readonly digits?: number; readonly zero: boolean };

export type GivenClues = { readonly rules: Rules; readonly clues: readonly Clue[] };

function positionOf(clues: readonly Clue[], { digits, zero: isStated }: Stated): GivenClues {
  const guesses = clues.flatMap((clue) => (clue.kind === 'guess' ? clue.guess : []));
  const size = digits ?? guesses[0]?.length ?? defaultSettings.digits;
  const odd = guesses.find((guess) => guess.length !== size);
  if (odd) usageError((t) => t.differentLengths(digits ? `--digits ${digits}` : `${guesses[0]}`, odd));

  const zero = isStated || guesses.some((guess) => guess.includes('0'));
  for (const clue of clues) {
    if ('position' in clue && clue.position > size)
      usageError((t) => t.noSuchPosition(spellClue(clue), size));
    if (!zero && (clue.kind === 'reveal' ? clue.digit : clue.kind === 'updown' && clue.number) === 0)
      usageError((t) => t.needs(spellClue(clue), '--zero'));
  }
  return { rules: { size, zero }, clues };
}

/** The word `-` stands for the lines of standard input. */
export async function readPosition(
  words: readonly string[],
  stated: Stated,
  context: Context,
): Promise<GivenClues> {
  const texts: string[] = [];
  for (const text of groupClues(words)) texts.push(...(text === '-' ? await readInput(context) : [text]));
  const readClue = withParser((text) => parseClue(text, { zero: true }));
  const position = positionOf(
    texts.map((text) => readClue(text, text)),
    stated,
  );
  // Clues that were piped in without `-` would otherwise be passed over in silence.
  if (texts.length === 0) context.connection.errors.write(`${(await context.text()).noClues}\n`);
  return position;
}
