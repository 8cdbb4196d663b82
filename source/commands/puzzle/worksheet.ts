// `puzzle --count`: puzzles to print, or to hand to another program.

import type { Rules } from '../../engines/contract.js';
import type { PuzzleLevel } from '../../engines/puzzle.js';
import type { ExplainedPuzzle } from '../../machine/coach/advice.js';
import { sized } from '../../machine/start.js';
import { drawSeed, secureRandom } from '../../runtime/world.js';
import { spellClue } from '../../solver/clue.js';
import { print } from '../../terminal/print.js';
import { toAscii } from '../../text/ascii.js';
import { coach } from '../../text/coach/index.js';
import { shortReply } from '../../text/format.js';
import { asciiJson } from '../../text/json.js';
import { worksheet } from '../../text/puzzle/worksheet.js';
import type { Context } from '../context.js';
import { runJob } from '../jobs.js';
import { worksheetPage } from './page.js';

type Sheet = {
  readonly rules: Partial<Rules>;
  readonly level?: PuzzleLevel;
  readonly count: number;
  readonly format: 'text' | 'json' | 'html';
};

const answersPerLine = 5;

function puzzleLines({ clues, answer }: ExplainedPuzzle, index: number): string[] {
  const rows = clues.map(({ guess, reply }) => `${[...guess].join(' ')}   ${shortReply(reply)}`);
  const blanks = [...answer].fill('_').join(' ');
  const number = `${index + 1}.`.padStart(4);
  return ['', ...[...rows, blanks].map((row, line) => `${line === 0 ? number : '    '}  ${row}`)];
}

function answerLines(puzzles: readonly ExplainedPuzzle[]): string[] {
  const answers = puzzles.map(({ answer }, index) => `${`${index + 1}.`.padStart(4)} ${answer}`);
  return Array.from({ length: Math.ceil(answers.length / answersPerLine) }, (_, row) =>
    answers.slice(row * answersPerLine, (row + 1) * answersPerLine).join('   '),
  );
}

export async function runWorksheet(sheet: Sheet, context: Context): Promise<void> {
  const { connection } = context;
  const { saved, standing } = await context.withPlayer(async (player) => ({
    saved: player.settings(),
    standing: player.puzzleProgress().standing,
  }));
  const rules = sized(sheet.rules, saved.digits);
  const { level = standing.level, count } = sheet;
  const language = context.language(saved.language);
  const order = { rules, level, count, language, seed: drawSeed(secureRandom) };
  const puzzles = await runJob('puzzles', order, { signal: connection.signal });

  if (sheet.format === 'json') {
    const listed = puzzles.map(({ rules: _, ...puzzle }) => ({
      ...puzzle,
      ...(rules.zero && { rules: { zero: true } }),
      clues: puzzle.clues.map(spellClue),
    }));
    return print(connection, [asciiJson({ puzzles: listed })]);
  }
  const t = worksheet[language];
  const heading = {
    title: t.title(rules.size, coach[language].levels[level]),
    rules: t.rules(rules.zero ? 0 : 1),
  };
  if (sheet.format === 'html') return print(connection, [worksheetPage(puzzles, heading, language)]);
  const lines = [
    heading.title,
    ...heading.rules,
    ...puzzles.flatMap(puzzleLines),
    '',
    '',
    t.answers,
    ...answerLines(puzzles),
  ];
  return print(connection, context.ascii || saved.ascii ? lines.map(toAscii) : lines);
}
