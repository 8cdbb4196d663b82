import type { Clue } from '../../engines/baseball.js';
import { candidates, fits } from '../candidates.js';
import type { Shape } from './knowledge.js';

/** So many are always read from the start of a game, and as many again from its end. */
const alwaysRead = 10;

/**
 * The clues worth reading, each with its index: no repeats, and from the middle of a very long game only those
 * that told something new. That leaves a few dozen at most, and they say all that the whole game does.
 */
export function tellingClues(shape: Shape, clues: readonly Clue[]): [index: number, clue: Clue][] {
  const firsts = new Map<string, [number, Clue]>();
  for (const [index, clue] of clues.entries()) {
    const key = clue.kind === 'guess' ? clue.guess : JSON.stringify(clue);
    if (!firsts.has(key)) firsts.set(key, [index, clue]);
  }
  const different = [...firsts.values()];
  if (different.length <= 2 * alwaysRead) return different;

  const kept = different.slice(0, alwaysRead);
  let left = candidates(
    shape.size,
    kept.map(([, clue]) => clue),
    shape,
  );
  for (const [index, clue] of different.slice(alwaysRead, -alwaysRead)) {
    if (left.length <= 1) break;
    const fitting = left.filter((secret) => fits(secret, clue));
    if (fitting.length < left.length) kept.push([index, clue]);
    left = fitting;
  }
  return [...kept, ...different.slice(-alwaysRead)];
}
