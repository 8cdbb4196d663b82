import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf, parseCode } from '../../source/engines/challenge-code.js';
import { secretsOf } from '../solver/reference.js';
import { challengeOf } from '../support/game.js';

// People keep these codes, so they must never come to mean anything else.
test.each([
  ['123', 'JJQHQTX'],
  ['987', 'FXBRSJG'],
  ['2865', 'XJXSBVZ'],
  ['12345', 'TKMPWBQ'],
  ['98765', 'VKWNXWD'],
  ['DDD', 'MDZQSBB'],
  ['DUUD', 'CPNXTPP'],
  ['U'.repeat(20), 'VCKMXTK'],
])('%s is %s forever', (secret, code) => {
  expect(codeOf(challengeOf(secret))).toBe(code);
  expect(parseCode(` ${code.toLowerCase()} `)).toEqual({ ok: true, value: challengeOf(secret) });
});

test('every puzzle comes back from its code', () => {
  const panes = fc.string({ unit: fc.constantFrom('U', 'D'), minLength: 3, maxLength: 20, size: 'max' });
  const secrets = [3, 4, 5]
    .flatMap((size) => secretsOf(size))
    .concat(fc.sample(panes, { seed: 1, numRuns: 2000 }));
  const lost = secrets.filter((secret) => {
    const parsed = parseCode(codeOf(challengeOf(secret)));
    return !parsed.ok || parsed.value.secret !== secret;
  });
  expect(lost).toEqual([]);
});

test('any one mistyped, missing, extra or swapped character is caught', () => {
  const typos = secretsOf(3)
    .slice(0, 40)
    .map((secret) => codeOf(challengeOf(secret)))
    .flatMap((code) =>
      [...code].flatMap((letter, place) => {
        const [before, after] = [code.slice(0, place), code.slice(place + 1)];
        const others = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ019'];
        const slips = ['', ...others, ...others.map((other) => other + letter)];
        const swapped = before + after.slice(0, 1) + letter + after.slice(1);
        return [swapped, ...slips.map((slip) => before + slip + after)].filter((typo) => typo !== code);
      }),
    );
  expect(typos.filter((typo) => parseCode(typo).ok)).toEqual([]);
});
