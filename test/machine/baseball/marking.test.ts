import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allowedDigits } from '../../../source/engines/baseball.js';
import {
  cycleCell,
  cycleDigit,
  markDigit,
  toggleInSecret,
  toggleRuledOut,
} from '../../../source/machine/baseball/marking.js';
import {
  columnsOf,
  deduceNotes,
  factsIn,
  isRuledOut,
  splitNotes,
  withFacts,
  withoutCells,
} from '../../../source/machine/baseball/notes.js';
import { isIn, isOut } from '../../../source/solver/coach/facts.js';
import { toAscii } from '../../../source/text/ascii.js';
import { lampSymbols } from '../../../source/text/format.js';
import { markSymbols } from '../../../source/views/baseball/notes.js';

describe.each([{ size: 3 }, { size: 5, zero: true }])('notes under the rules %o', (rules) => {
  const digit = fc.constantFrom(...[...allowedDigits(rules)].map(Number));
  const marking = fc.constantFrom(
    toggleRuledOut,
    toggleInSecret,
    cycleDigit,
    cycleCell(1),
    cycleCell(rules.size),
  );
  const notes = fc
    .array(fc.tuple(digit, marking), { minLength: 1, maxLength: 40, size: 'max' })
    .map((steps) => steps.reduce((text, [which, change]) => markDigit(text, rules, which, change), ''));

  test('get their marks back when a digit is ruled out and back', () => {
    const property = fc.property(notes, digit, (before, which) => {
      fc.pre(!columnsOf(before, rules).some((column) => column.digit === which && isRuledOut(column)));
      const ruledOut = markDigit(before, rules, which, toggleRuledOut);
      const claims = factsIn(ruledOut, rules).filter((fact) => fact.digit === which);
      expect(claims.map(({ holds }) => holds)).toEqual(Array(rules.size).fill(false));
      expect(markDigit(ruledOut, rules, which, toggleRuledOut)).toBe(before);
    });
    fc.assert(property, { seed: 1 });
  });

  test("keep a grid of the export's form", () => {
    const form = new RegExp(`^[.xo]{${rules.size * allowedDigits(rules).length}}$`);
    fc.assert(
      fc.property(notes, (text) => form.test(splitNotes(text).grid)),
      { seed: 1 },
    );
  });
});

const rules = { size: 3 };

test('the fact that a digit is in the secret is marked, read and erased like any other', () => {
  const marked = withFacts('', rules, [isIn(7)]);
  expect(factsIn(marked, rules)).toEqual([isIn(7)]);
  expect(factsIn(withoutCells(marked, rules, [isIn(7)]), rules)).toEqual([]);
  expect(splitNotes(withFacts(marked, rules, [isOut(7)])).inSecret).toBe('');
});

test('the answer count marks the digits that every possible answer has', () => {
  expect(splitNotes(deduceNotes(rules, ['123', '314'])).inSecret).toBe('13');
});

test("a digit's heading goes from in the secret to ruled out, and back to its marks", () => {
  const first = markDigit('', rules, 2, cycleCell(1));
  const second = markDigit(first, rules, 2, cycleDigit);
  const third = markDigit(second, rules, 2, cycleDigit);
  expect(splitNotes(second).inSecret).toBe('2');
  expect(splitNotes(third)).toEqual({ grid: '.x.......'.repeat(3), inSecret: '' });
  expect(markDigit(third, rules, 2, cycleDigit)).toBe(first);
});

test.each([String, toAscii])('no mark looks like another, a reply or a chance', (draw) => {
  const symbols = [...Object.values(markSymbols), ...Object.values(lampSymbols), '◆'].map((symbol) =>
    draw(symbol),
  );
  expect(new Set(symbols).size).toBe(symbols.length);
});
