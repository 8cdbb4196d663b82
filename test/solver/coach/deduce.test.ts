import { describe, expect, test } from 'vitest';
import type { Clue } from '../../../source/engines/baseball.js';
import { deduce } from '../../../source/solver/coach/deduce.js';
import { isAt, isIn, isNotAt, isOut } from '../../../source/solver/coach/facts.js';
import { knowNothing, knows, learn } from '../../../source/solver/coach/knowledge.js';
import { usefulClues } from '../../../source/solver/coach/useful-clues.js';
import { agrees, anyOf, clueOf, cluesFor, fitting, secretsOf, seeded } from '../reference.js';
import { answerOf, factsOf, findsEveryCell, holdsFor, playPositions, secretsFor } from './positions.js';

const shapes = [{ size: 3 }, { size: 4 }, { size: 5 }, { size: 3, zero: true }, { size: 4, zero: true }];

describe.each(shapes)('on seeded games of %o, half of them with a chance', (shape) => {
  const random = seeded(shape.size);
  const games = shape.size === 5 ? 4 : 6;
  const solved = [false, true]
    .flatMap((chances) => playPositions(shape, games, chances, random))
    .map((position) => ({ ...position, steps: deduce(shape, position.clues) }));

  test('every fact is true of every secret that fits', () => {
    for (const { left, steps } of solved) {
      expect(factsOf(steps).filter((fact) => !left.every((secret) => holdsFor(secret, fact)))).toEqual([]);
    }
  });

  test('a step follows from the clues that it names and from what earlier steps gave', () => {
    const secrets = secretsFor(shape);
    for (const { clues, steps } of solved.filter(({ left }) => left.length === 1)) {
      let knowledge = knowNothing(shape);
      for (const step of steps) {
        expect(step.given.filter((fact) => !knows(knowledge, fact))).toEqual([]);
        expect(step.facts.filter((fact) => knows(knowledge, fact))).toEqual([]);
        if (step.level < 3) expect(step.clues.length).toBeLessThanOrEqual(step.level);
        const named = clues.filter((_, index) => step.clues.includes(index));
        const against = secrets.find(
          (secret) =>
            step.given.every((fact) => holdsFor(secret, fact)) &&
            !step.facts.every((fact) => holdsFor(secret, fact)) &&
            named.every((clue) => agrees(secret, clue)),
        );
        expect(against).toBeUndefined();
        knowledge = learn(knowledge, step.facts);
      }
    }
  });

  test('digits that no clue tells apart are never in separate steps', () => {
    for (const { clues, steps } of solved.filter((position) =>
      position.clues.every(({ kind }) => kind === 'guess'),
    )) {
      const guessed = clues.map((clue) => (clue.kind === 'guess' ? clue.guess : '')).join('');
      const unused = [...(shape.zero ? '0123456789' : '123456789')].filter(
        (digit) => !guessed.includes(digit),
      );
      for (const { facts } of steps) {
        const named = new Set(facts.map(({ digit }) => `${digit}`).filter((digit) => unused.includes(digit)));
        expect([0, unused.length]).toContain(named.size);
      }
    }
  });

  test('the last answer is found, and every impossible cell in nine positions of ten', () => {
    const decided = solved.filter(({ left }) => left.length === 1);
    expect(decided.map(({ steps }) => answerOf(steps))).toEqual(decided.map(({ left }) => left[0]));
    const complete = solved.filter((position) => findsEveryCell(shape, position, position.steps));
    expect(complete.length / solved.length).toBeGreaterThanOrEqual(0.9);
  });
});

test.each<[string, Clue[], object]>([
  ['out', cluesFor('123', '456'), { level: 1, clues: [0], facts: [isOut(4), isOut(5), isOut(6)] }],
  ['pair-cover', cluesFor('125', '132', '456'), { level: 2, clues: [0, 1], facts: [7, 8, 9].map(isOut) }],
  ['pair-swap', cluesFor('318', '123', '124'), { level: 2, clues: [0, 1], facts: [isIn(3), isOut(4)] }],
  ['reveal', [{ kind: 'reveal', position: 2, digit: 8 }], { level: 1, facts: [isAt(8, 2)] }],
  [
    'updown',
    [{ kind: 'updown', position: 1, number: 8, answer: 'DOWN' }],
    { facts: [isNotAt(8, 1), isNotAt(9, 1)] },
  ],
  [
    'sum',
    [{ kind: 'sum', sum: 22 }],
    {
      level: 1,
      ways: [
        [5, 8, 9],
        [6, 7, 9],
      ],
    },
  ],
])('the rule %s', (rule, clues, expected) => {
  expect(deduce({ size: 3 }, clues).find((step) => step.rule === rule)).toMatchObject(expected);
});

test('a harder step is taken only where no easier one is left', () => {
  for (const { clues } of playPositions({ size: 4 }, 5, false, seeded(9))) {
    const steps = deduce({ size: 4 }, clues);
    for (const [index, { level }] of steps.entries()) {
      if (level === 1) continue;
      const known = factsOf(steps.slice(0, index));
      expect(deduce({ size: 4 }, clues, { known, highestLevel: level === 3 ? 2 : 1 })).toEqual([]);
    }
  }
});

test('what is known already is not deduced again', () => {
  const [first] = deduce({ size: 3 }, cluesFor('123', '456'), { known: [isOut(4), isOut(6)] });
  expect(first?.facts).toEqual([isOut(5)]);
});

test('of 20,000 guesses a few dozen are read, and they say as much as all', () => {
  const random = seeded(2);
  // Guesses of the same five digits tell little, so that one in the middle is needed.
  const dull = secretsOf(5).filter((guess) => !/[6-9]/.test(guess));
  const clues = Array.from({ length: 20_000 }, () => clueOf('68197', anyOf(dull, random)));
  clues.splice(50, 0, ...cluesFor('68197', '67891', '96718', '68971'));
  const read = usefulClues({ size: 5 }, clues).map(([, clue]) => clue);
  expect(read.length).toBeLessThan(36);
  expect(fitting(secretsOf(5), read)).toEqual(['68197']);
  expect(answerOf(deduce({ size: 5 }, clues))).toBe('68197');
});
