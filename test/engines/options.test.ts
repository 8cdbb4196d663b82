import { expect, test } from 'vitest';
import { codeOf, parseCode } from '../../source/engines/challenge-code.js';
import { drawSecret } from '../../source/engines/games.js';
import { badOption } from '../../source/engines/options.js';
import { seeded } from '../solver/reference.js';

test.each([
  ['baseball', 'free', { zero: true, innings: 9 }, undefined],
  ['baseball', 'daily', { zero: true }, 'zero'],
  ['baseball', 'versus', { zero: true, innings: 9 }, 'innings'],
  ['baseball', 'race', { signs: true }, 'signs'],
  ['baseball', 'free', { innings: 3.5 }, 'innings'],
  ['baseball', 'free', { innings: 0 }, 'innings'],
  ['bridge', 'race', { signs: true, zero: false }, undefined],
  ['bridge', 'free', { zero: true }, 'zero'],
])('%s in the mode %s with %j is refused for %s', (game, mode, options, bad) => {
  expect(badOption(game, mode, options)).toBe(bad);
});

test('a code brings back its secret and every option, and no two are alike', () => {
  const random = seeded(1);
  const innings = [{}, ...Array.from({ length: 18 }, (_, index) => ({ innings: index + 3 }))];
  const baseball = [3, 4, 5].flatMap((size) =>
    innings.flatMap((option) => [
      { size, ...option },
      { size, zero: true, ...option },
    ]),
  );
  const challenges = [
    ...baseball.map((rules) => ({ game: 'baseball', rules })),
    ...[3, 8, 20].map((size) => ({ game: 'bridge', rules: { size, signs: true } })),
  ].map(({ game, rules }) => ({ game, rules, secret: drawSecret(game, rules, random) }));
  expect(challenges.map((each) => parseCode(codeOf(each)).value)).toEqual(challenges);
  expect(new Set(challenges.map(codeOf)).size).toBe(challenges.length);
});

test('a code with options is pinned, and any one wrong letter in it is refused', () => {
  const code = codeOf({ game: 'baseball', rules: { size: 3, zero: true, innings: 9 }, secret: '012' });
  expect(code).toMatchInlineSnapshot(`"JJQHQDBNC"`);
  const typos = [...code].flatMap((right, place) =>
    [...'BCDFGHJKMNPQRSTVWXZ'.replace(right, '')].map((wrong) => [...code].with(place, wrong).join('')),
  );
  expect(typos.filter((typo) => parseCode(typo).ok)).toEqual([]);
});
