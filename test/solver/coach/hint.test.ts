import { expect, test } from 'vitest';
import { factsIn, withFacts, withoutCells } from '../../../source/machine/baseball/notes.js';
import { deduce } from '../../../source/solver/coach/deduce.js';
import { isAt, isOut } from '../../../source/solver/coach/facts.js';
import { advise } from '../../../source/views/coach/advice.js';
import { cluesFor, seeded } from '../reference.js';
import { factsOf, holdsFor, playPositions } from './positions.js';

test.each([3, 4, 5])('at %i digits, hints turn notes with stray marks into true and full ones', (size) => {
  const random = seeded(size);
  for (const { clues, left } of playPositions({ size }, 2, true, random)) {
    const stray = () => ({ digit: 1 + random(9), position: 1 + random(size), holds: random(3) === 0 });
    let notes = withFacts('', { size }, [stray(), stray()]);
    for (;;) {
      const { says, erase, cells } = advise({ rules: { size }, clues, notes, language: 'ko' });
      expect(says.join(' ')).not.toMatch(
        /undefined|NaN|[013678][는가를와]|[2459](은|을|과|으로|이 )|[036]로/,
      );
      if (says.length === 1) break;
      const isUntrue = factsIn(notes, { size }).some(
        (mark) => !left.every((secret) => holdsFor(secret, mark)),
      );
      expect(erase.length > 0).toBe(isUntrue);
      const next = withFacts(withoutCells(notes, { size }, erase), { size }, cells);
      expect(next).not.toBe(notes);
      notes = next;
    }
    const deduced = factsIn(withFacts('', { size }, factsOf(deduce({ size }, clues))), { size });
    expect(factsIn(notes, { size })).toEqual(expect.arrayContaining(deduced));
  }
});

const saidFor = (facts: Parameters<typeof withFacts>[2], ...guesses: string[]) =>
  advise({
    rules: { size: 3 },
    clues: cluesFor('123', ...guesses),
    notes: withFacts('', { size: 3 }, facts),
    language: 'en',
  });

test('a wrong mark comes first, with the clue that it breaks', () => {
  expect(saidFor([isAt(5, 1)], '789', '456')).toMatchObject({
    pointed: [1],
    says: [
      expect.stringContaining('marked for 5'),
      expect.stringContaining('5 is first. 456'),
      expect.any(String),
    ],
  });
});

test('a mark that the clues leave open is doubted alike whether or not the secret agrees', () => {
  for (const digit of [1, 7]) expect(saidFor([isOut(digit)], '456').says[1]).toContain('do not say so yet');
});

test('with nothing to deduce, a first clue is put into words and a guess is suggested', () => {
  expect(saidFor([], '134').says).toEqual([
    expect.stringMatching(
      /^134 has 1 right digit .* Nothing more to deduce\. Try \d{3}: .* 36 possible answers to \d/,
    ),
  ]);
});
