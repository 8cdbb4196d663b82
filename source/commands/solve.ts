import { defaultSettings } from '../machine/records.js';
import { bestGuess } from '../solver/best.js';
import { candidates, contradiction } from '../solver/candidates.js';
import { replyKey } from '../solver/moves.js';
import { print } from '../terminal/print.js';
import { readClues } from './clues.js';
import type { Context } from './context.js';
import { Failure } from './failure.js';

type SolveOptions = { readonly digits?: number; readonly words: readonly string[]; readonly json: boolean };

const perLine = 12;
const mostLines = 5;

export async function runSolve({ digits, words, json }: SolveOptions, context: Context): Promise<void> {
  const clues = await readClues(words, digits, context);
  const size = digits ?? clues[0]?.guess.length ?? defaultSettings.digits;
  const best = bestGuess(size, clues);
  if (!best) {
    const blamed = contradiction(size, clues).flatMap((index) => clues[index] ?? []);
    const named = blamed.map(({ guess, reply }) => `${guess}=${replyKey(reply)}`).join(' ');
    throw new Failure((t) => (blamed.length > 1 ? t.contradiction(named) : t.impossible(named)));
  }

  const possible = candidates(size, clues);
  const remaining = possible.length;
  if (json) return print(context.connection, [JSON.stringify({ remaining, candidates: possible, best })]);

  const t = await context.text();
  const rows = Array.from({ length: Math.min(mostLines, Math.ceil(remaining / perLine)) }, (_, row) =>
    possible.slice(row * perLine, (row + 1) * perLine).join(' '),
  );
  if (remaining > perLine * mostLines) rows.push(t.more(remaining - perLine * mostLines));
  return print(context.connection, [
    t.remaining(remaining),
    ...rows.map((row) => `  ${row}`),
    t.best(best),
    ...(possible.includes(best) ? [] : [t.probe]),
  ]);
}

export async function runTree(size: number, { connection }: Context): Promise<void> {
  const { aceTree } = await import('../solver/ace.js');
  await print(connection, [JSON.stringify(aceTree(size))]);
}
