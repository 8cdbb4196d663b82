import type { Clue } from '../../engines/baseball.js';
import type { Rules } from '../../engines/contract.js';
import { candidates, fits } from '../candidates.js';

/** This many clues are always read from the start of a game, and as many from its end. */
const alwaysRead = 10;

/**
 * Returns the clues worth reading, with their indexes. Repeats are dropped, and so are clues in the middle of a
 * very long game that ruled nothing out. A few dozen are left at most, and they allow the same secrets.
 */
export function usefulClues(rules: Rules, clues: readonly Clue[]): [index: number, clue: Clue][] {
  const firsts = new Map<string, [number, Clue]>();
  for (const [index, clue] of clues.entries()) {
    const key = clue.kind === 'guess' ? clue.guess : JSON.stringify(clue);
    if (!firsts.has(key)) firsts.set(key, [index, clue]);
  }
  const different = [...firsts.values()];
  if (different.length <= 2 * alwaysRead) return different;

  const kept = different.slice(0, alwaysRead);
  let left = candidates(
    rules,
    kept.map(([, clue]) => clue),
  );
  for (const [index, clue] of different.slice(alwaysRead, -alwaysRead)) {
    if (left.length <= 1) break;
    const fitting = left.filter((secret) => fits(secret, clue));
    if (fitting.length < left.length) kept.push([index, clue]);
    left = fitting;
  }
  return [...kept, ...different.slice(-alwaysRead)];
}
