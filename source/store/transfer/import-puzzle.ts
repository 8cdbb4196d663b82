// Checks one puzzle's result from a file.
import * as v from 'valibot';
import { sizes } from '../../engines/baseball.js';
import { accept, type Result, refuse } from '../../engines/contract.js';
import { type PuzzleResult, puzzleLevels, puzzleOutcomes } from '../../engines/puzzle.js';
import { shortText, timeSchema } from './import-game.js';

const puzzleSchema = v.object({
  id: v.pipe(shortText, v.nonEmpty()),
  level: v.picklist(puzzleLevels),
  size: v.picklist(sizes),
  rules: v.optional(v.strictObject({ zero: v.literal(true) })),
  outcome: v.picklist(puzzleOutcomes),
  at: timeSchema,
});

/** A refusal names the field that is missing or has a bad value. */
export function checkPuzzle(item: unknown): Result<PuzzleResult, string> {
  const { success, output, issues } = v.safeParse(puzzleSchema, item, { abortEarly: true });
  return success ? accept(output) : refuse(v.getDotPath(issues[0]) ?? 'id');
}
