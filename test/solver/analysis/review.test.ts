import { expect, test } from 'vitest';
import { type Clue, sizes } from '../../../source/engines/baseball.js';
import { type Grade, reviewer, turnsOf } from '../../../source/solver/analysis/review.js';
import { bestMove } from '../../../source/solver/best.js';
import { par } from '../../../source/solver/par.js';
import { anyOf, bruteForce, clueOf, cluesFor, fitting, secretsOf, seeded } from '../reference.js';

const review = (size: number, clues: readonly Clue[]) =>
  turnsOf({ size }, clues).map(reviewer({ size }, clues));

const lastGrade = (size: number, clues: readonly Clue[]): Grade | undefined =>
  review(size, clues).at(-1)?.grade;

test('counts the secrets around every clue, and grades each', () => {
  const clues: Clue[] = [...cluesFor('2865', '1234', '5678', '2579'), { kind: 'sum', sum: 21 }];
  const steps = review(4, clues);
  expect(steps.map(({ before }) => before)).toEqual([3024, 720, 132, 21]);
  expect(steps.map(({ after }) => after)).toEqual([720, 132, 21, fitting(secretsOf(4), clues).length]);
  expect(steps.map(({ grade }) => grade?.exact)).toEqual([false, false, false, true]);
  expect(review(4, clues)).toEqual(steps);
});

test.each(sizes)('holds every first guess of %i digits to be perfect', (size) => {
  const grade = lastGrade(size, cluesFor('12345'.slice(0, size), '97531'.slice(0, size)));
  expect(grade).toMatchObject({ skill: 100, expected: par('baseball', { size }), exact: size === 3 });
});

test('agrees with brute force in small positions', () => {
  const secrets = secretsOf(3);
  const totalAfter = bruteForce(secrets);
  const random = seeded(7);
  for (let checked = 0; checked < 8; ) {
    const secret = anyOf(secrets, random);
    const clues = cluesFor(secret, anyOf(secrets, random), anyOf(secrets, random));
    const left = fitting(secrets, clues);
    if (left.length < 4 || left.length > 10) continue;
    checked++;

    const least = Math.min(...secrets.map((guess) => totalAfter(left, guess)));
    expect(totalAfter(left, bestMove({ size: 3 }, clues) ?? '')).toBe(least);
    for (const guess of [anyOf(left, random), anyOf(secrets, random)]) {
      const total = totalAfter(left, guess);
      const grade = lastGrade(3, [...clues, clueOf(secret, guess)]);
      expect(grade).toMatchObject({ exact: true, expected: total / left.length });
      expect(grade?.skill === 100).toBe(total === least);
      expect(grade?.better?.expected).toBe(total === least ? undefined : least / left.length);
      expect(totalAfter(left, grade?.better?.guess ?? guess)).toBe(least);
    }
  }
});

test('gives the same skill whatever the reply, and more luck the less it leaves', () => {
  const grades = ['125', '126'].map((secret) => lastGrade(3, cluesFor(secret, '123', '124', '125')));
  expect(grades[0]?.skill).toBe(grades[1]?.skill);
  // Of five secrets, one wins and four give the same reply.
  expect(grades.map((grade) => grade?.luck)).toEqual([90, 40]);
});

test('finds no luck in a certain win', () => {
  const grade = lastGrade(3, cluesFor('123', '124', '453', '123'));
  expect(grade).toEqual({ skill: 100, expected: 1, exact: true, luck: 50 });
});

test('names the first clue that a guess contradicts, a chance too', () => {
  const clues: Clue[] = [clueOf('286', '123'), { kind: 'sum', sum: 16 }, ...cluesFor('286', '245', '145')];
  expect(review(3, clues).map(({ grade }) => grade?.contradicts)).toEqual([undefined, undefined, 1, 0]);
});

test('gives a repeat no skill, in a game of 200 guesses', () => {
  const [, ...repeats] = review(5, cluesFor('28657', ...new Array<string>(200).fill('12345')));
  expect(repeats).toHaveLength(199);
  for (const { before, after, grade } of repeats) {
    expect(after).toBe(before);
    expect(grade).toMatchObject({ skill: 0, luck: 50, contradicts: 0, exact: false });
    expect(grade?.expected).toBeCloseTo((grade?.better?.expected ?? 0) + 1);
  }
});
