// The clues that `solve` is given, on its command line and on standard input.

import type { Clue } from '../../engines/baseball.js';
import type { Rules } from '../../engines/contract.js';
import { defaultSettings } from '../../machine/records.js';
import { readLines, tooLong } from '../../plain/lines.js';
import { groupClues, parseClue, spellClue } from '../../solver/clue.js';
import type { CommandMessages } from '../../text/commands.js';
import { printable } from '../../text/format.js';
import { solveMessages } from '../../text/solve.js';
import type { Context } from '../context.js';
import { usageError } from '../failure.js';
import { withParser } from '../grammar/values.js';
import type { Line } from './layout/games.js';
import { type CluesRead, readLayout } from './layout/read.js';

/** These limits are far more than any game gives, and put an end to input that has none. */
const mostLines = 1000;
const longestLine = 4096;
/** A worksheet's JSON has the whole solution on one line. */
const longestJson = 65_536;

function aboutLine({ number, text }: Line, t: CommandMessages, remark: string): string {
  const start = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/(?<=^.{80}).+/, '…');
  return `${solveMessages[t.language].line(number, start)}: ${remark}`;
}

async function readInput(context: Context): Promise<CluesRead> {
  const { input, signal, errors } = context.connection;
  const lines: string[] = [];
  for await (const line of readLines(input, signal, longestJson)) {
    const isTooLong = line === tooLong || (line.length > longestLine && !/^\s*[[{]/.test(line));
    if (isTooLong || lines.length === mostLines) usageError((t) => t.tooManyClues(mostLines));
    lines.push(line);
  }
  const layout = readLayout(lines);
  if (!layout.ok) {
    const { line, reason } = layout.reason;
    usageError((t) =>
      aboutLine(
        line,
        t,
        { ...t.notices.refusals(0), ...t.refusals, ...solveMessages[t.language].faults }[reason],
      ),
    );
  }
  for (const title of layout.value.titles) {
    const t = await context.text();
    errors.write(`${printable(aboutLine(title, t, solveMessages[t.language].takenForTitle))}\n`);
  }
  return layout.value;
}

/** What the command line, or the title of the input, says of the game. The clues may say the rest. */
export type Stated = { readonly digits?: number; readonly zero: boolean };

export type GivenClues = { readonly rules: Rules; readonly clues: readonly Clue[] };

/** A clue from the command line has no `line`. */
type GivenClue = { readonly clue: Clue; readonly line?: Line };

function rulesOf(given: readonly GivenClue[], stated: Stated, titleSize: number | undefined): Rules {
  const guesses = given.flatMap(({ clue }) => (clue.kind === 'guess' ? clue.guess : []));
  const size = stated.digits ?? guesses[0]?.length ?? titleSize ?? defaultSettings.digits;
  const zero = stated.zero || guesses.some((guess) => guess.includes('0'));

  for (const { clue, line } of given) {
    const refuse = (describe: (t: CommandMessages) => string): never =>
      usageError((t) => (line ? aboutLine(line, t, describe(t)) : describe(t)));
    if (clue.kind === 'guess' && clue.guess.length !== size)
      refuse((t) => t.differentLengths(stated.digits ? `--digits ${size}` : `${guesses[0]}`, clue.guess));
    if ('position' in clue && clue.position > size) refuse((t) => t.noSuchPosition(spellClue(clue), size));
    if (!zero && (clue.kind === 'reveal' ? clue.digit : clue.kind === 'updown' && clue.number) === 0)
      refuse((t) => t.needs(spellClue(clue), '--zero'));
  }
  return { size, zero };
}

/** The word `-` stands for the lines of standard input. */
export async function readPosition(
  words: readonly string[],
  stated: Stated,
  context: Context,
): Promise<GivenClues> {
  const texts = groupClues(words);
  const input = texts.includes('-') ? await readInput(context) : undefined;
  const readClue = withParser((text) => parseClue(text, { zero: true }));
  const given = texts.flatMap((text, index): readonly GivenClue[] => {
    if (text !== '-') return [{ clue: readClue(text, text) }];
    return input && index === texts.indexOf('-') ? input.clues : [];
  });
  const rules = rulesOf(given, { ...stated, zero: stated.zero || input?.zero === true }, input?.size);
  // Clues that were piped in without `-` would otherwise be passed over in silence.
  if (given.length === 0) context.connection.errors.write(`${(await context.text()).noClues}\n`);
  return { rules, clues: given.map(({ clue }) => clue) };
}
