import { describe, expect, test } from 'vitest';
import type { Rules } from '../../../source/engines/contract.js';
import { factsIn, withFacts } from '../../../source/machine/baseball/notes.js';
import { deduce } from '../../../source/solver/coach/deduce.js';
import { type Fact, isAt, isIn, isNotAt, isOut } from '../../../source/solver/coach/facts.js';
import { knowNothing, knows, learn } from '../../../source/solver/coach/knowledge.js';
import { claimsOf } from '../../../source/solver/coach/marks.js';
import { advise } from '../../../source/views/coach/advice.js';
import { agrees, anyOf, cluesFor, seeded } from '../reference.js';
import { followCoach, takeHints } from './following.js';
import { factsOf, holdsFor, playPositions, secretsFor } from './positions.js';

const everyRules: Rules[] = [3, 4, 5].flatMap((size) => [{ size }, { size, zero: true }]);
const isSupposition = (text: string): boolean => text.includes('\n  (1) ');

describe.each(everyRules)('with %o', (rules) => {
  const random = seeded(rules.size);
  const stray = (): Fact =>
    anyOf([isAt, isNotAt, isNotAt, isIn, isOut], random)(
      9 - random(rules.zero ? 10 : 9),
      1 + random(rules.size),
    );
  const positions = playPositions(rules, 2, true, random).map((position) => {
    const notes = withFacts('', rules, [stray(), stray(), stray()]);
    return { ...position, hints: [...takeHints({ rules, clues: position.clues, notes, language: 'ko' })] };
  });
  const known = (notes: string) => learn(knowNothing(rules), claimsOf(rules, factsIn(notes, rules)));

  test('hints turn notes with stray marks into true and full ones', () => {
    for (const { clues, left, hints } of positions) {
      const isTrue = (fact: Fact): boolean => left.every((secret) => holdsFor(secret, fact));
      for (const { says, before, after, erase, cells, guess } of hints) {
        expect(says.join(' ')).not.toMatch(
          /undefined|NaN|[013678][는가를와]|[2459](은|을|과|으로|이 )|[036]로/,
        );
        if (guess) continue;
        expect(erase.length > 0).toBe(!factsIn(before, rules).every(isTrue));
        expect([...cells.filter((fact) => !isTrue(fact)), ...erase.filter(isTrue)]).toEqual([]);
        expect(after).not.toBe(before);
      }
      const last = known(hints.at(-1)?.after ?? '');
      expect(factsOf(deduce(rules, clues)).filter((fact) => !knows(last, fact))).toEqual([]);
    }
  });

  test('what a hint proves is marked, and is never proved again', () => {
    for (const { hints } of positions) {
      const proved = hints.flatMap(({ cells }) => cells.map((fact) => `${fact.digit} ${fact.position}`));
      expect(new Set(proved).size).toBe(proved.length);
      for (const { cells, after, erase } of hints)
        if (erase.length === 0) expect(cells.filter((fact) => !knows(known(after), fact))).toEqual([]);
    }
  });

  test('while several answers are left, a guess that can win comes within 7 presses, before any supposition', () => {
    for (const { left, hints } of positions.filter((position) => position.left.length > 1)) {
      const suggested = hints.findIndex(({ guess }) => guess);
      const presses = hints.slice(0, suggested + 1).flatMap(({ says }) => says);
      expect(suggested).toBeLessThanOrEqual(2);
      expect(presses.length).toBeLessThanOrEqual(7);
      expect(presses.filter(isSupposition)).toEqual([]);
      expect(left).toContain(hints[suggested]?.guess);
    }
  });

  test('following the coach wins, by guesses that fit every clue', () => {
    const secret = anyOf(secretsFor(rules), random);
    for (const { clues, guess } of followCoach(rules, secret, 'en'))
      expect(clues.filter((clue) => !agrees(guess, clue))).toEqual([]);
  });
});

const rules = { size: 3 };
const adviceFor = (secret: string, facts: Fact[], ...guesses: string[]) =>
  advise({ rules, clues: cluesFor(secret, ...guesses), notes: withFacts('', rules, facts), language: 'en' });

test('against 713, after 123 and 134, the guess comes early, and 5 to 9 share their proofs', () => {
  const hints = [...takeHints({ rules, clues: cluesFor('713', '123', '134'), notes: '', language: 'en' })];
  const says = hints.flatMap((hint) => hint.says);
  expect(says[3]).toMatch(/^Try \d{3}: it may be the answer.*\(h: more to deduce\)$/);
  expect(says.filter(isSupposition)).toHaveLength(4);
  expect(says).toContainEqual(
    expect.stringMatching(/^None of 5 to 9 is third\. \(h: mark it\)\n {2}\(1\) Suppose that 5 is third\./),
  );
});

test('all that one clue says outright is one hint, with nothing to point at', () => {
  const { says, cells } = adviceFor('975', [], '597');
  expect(says).toEqual([
    expect.stringMatching(/^The secret's digits are 5, 7 and 9, and no digit/),
    expect.any(String),
  ]);
  expect(cells).toEqual(expect.arrayContaining([isOut(1), isIn(5), isNotAt(5, 1)]));
});

test('the hint that marks most comes first, and points at its clue', () => {
  expect(adviceFor('123', [], '215', '789')).toMatchObject({
    says: [
      'Look at 789. (h: why)',
      expect.stringMatching(/^7, 8 and 9 are not in the secret/),
      expect.any(String),
    ],
    pointed: [1],
    highlighted: [7, 8, 9].map(isOut),
  });
});

test('a wrong mark comes first, with the clue that it breaks', () => {
  expect(adviceFor('123', [isAt(5, 1)], '789', '456')).toMatchObject({
    pointed: [1],
    says: [
      expect.stringContaining('marked for 5'),
      expect.stringMatching(/^Your mark for 5 is wrong.*5 is first\.\n.*456/),
      expect.any(String),
    ],
  });
});

test('a clue that helps to refute a mark is read whole', () => {
  const { cells } = adviceFor('146', [isOut(6)], '196', '893');
  expect(cells).toEqual([...[8, 9, 3].map(isOut), isIn(1), isIn(6)]);
});

test('a mark that the clues leave open is doubted alike whether or not the secret agrees', () => {
  for (const digit of [1, 7])
    expect(adviceFor('123', [isOut(digit)], '456').says[0]).toContain('do not say so yet');
});

test('with nothing to deduce, a guess is suggested and a first clue is put into words', () => {
  expect(adviceFor('123', [], '134').says).toEqual([
    expect.stringMatching(
      /^Try \d{3}: .* 36 possible answers to \d.* 134 has 1 right digit .* Nothing more to deduce\.$/,
    ),
  ]);
});
