import { expect, test } from 'vitest';
import {
  firstStanding,
  type PuzzleLevel,
  type PuzzleOutcome,
  puzzleLevels,
  standingAfter,
} from '../../source/engines/puzzle.js';
import { faultsOf, puzzlesFor } from './coach/puzzle-checks.js';

test.each(puzzleLevels)('%s puzzles have one answer, their level and no spare clue', (level) => {
  const puzzles = [3, 4, 5].flatMap((size) =>
    puzzlesFor({ rules: { size }, level, count: 7 - size, seed: size }),
  );
  expect(puzzles).toHaveLength(9);
  expect(puzzles.flatMap(faultsOf)).toEqual([]);
});

test.each<[string, PuzzleLevel]>([
  ['clean clean', 'easy'],
  ['clean clean clean', 'medium'],
  ['clean clean hinted clean', 'easy'],
  ['clean clean corrected clean', 'easy'],
  ['clean clean clean missed', 'medium'],
  ['clean clean clean missed corrected', 'easy'],
  ['clean clean clean missed clean missed', 'medium'],
  ['missed missed', 'easy'],
  ['clean '.repeat(9).trim(), 'hard'],
])('after %s the level is %s', (outcomes, level) => {
  const played = outcomes.split(' ') as PuzzleOutcome[];
  expect(
    played.reduce(
      (standing, outcome) => standingAfter(standing, { level: standing.level, outcome }),
      firstStanding,
    ).level,
  ).toBe(level);
});

test('solving an easier puzzle, or missing a harder one, changes nothing', () => {
  const standing = { level: 'medium', clean: 2, misses: 0 } as const;
  expect(standingAfter(standing, { level: 'easy', outcome: 'clean' })).toEqual(standing);
  expect(standingAfter(standing, { level: 'hard', outcome: 'missed' })).toEqual(standing);
});
