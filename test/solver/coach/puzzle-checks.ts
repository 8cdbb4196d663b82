// What a puzzle must be, checked by brute force and by the engine without limits.
import type { Clue } from '../../../source/engines/baseball.js';
import { puzzleLevels } from '../../../source/engines/puzzle.js';
import { deduce } from '../../../source/solver/coach/deduce.js';
import { makePuzzles, type PuzzleOrder, type SolvedPuzzle } from '../../../source/solver/puzzle.js';
import { replyOf, secretsOf } from '../reference.js';
import { answerOf } from './positions.js';

export function puzzlesFor(order: PuzzleOrder): SolvedPuzzle[] {
  const making = makePuzzles(order);
  for (let next = making.next(); ; next = making.next()) if (next.done) return next.value;
}

const secrets = new Map([3, 4, 5].map((size) => [size, secretsOf(size)]));

export function faultsOf({ level, clues, answer, steps }: SolvedPuzzle): string[] {
  const size = answer.length;
  const fitting = (some: typeof clues): string[] =>
    (secrets.get(size) ?? []).filter((secret) =>
      some.every(({ guess, reply }) => {
        const { strikes, balls } = replyOf(secret, guess);
        return strikes === reply.strikes && balls === reply.balls;
      }),
    );
  const levelOf = (some: readonly Clue[]): number => {
    const trace = deduce({ size }, some);
    return answerOf(trace) === answer ? Math.max(...trace.map((step) => step.level)) : Infinity;
  };
  const stated = puzzleLevels.indexOf(level) + 1;
  const without = clues.map((clue) => clues.filter((other) => other !== clue));
  const checks = {
    'has not just its answer': fitting(clues).join() === answer,
    'is not of its level': levelOf(clues) === stated,
    'has other steps than `solve` gives': JSON.stringify(deduce({ size }, clues)) === JSON.stringify(steps),
    'has a spare clue': without.every((some) => fitting(some).length > 1 || levelOf(some) > stated),
  };
  return Object.entries(checks).flatMap(([fault, isFine]) => (isFine ? [] : `${answer} ${fault}`));
}
