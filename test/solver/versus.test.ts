import { describe, expect, test } from 'vitest';
import { type GuessClue, sizes } from '../../source/engines/baseball.js';
import type { Random } from '../../source/engines/contract.js';
import type { Level } from '../../source/engines/versus.js';
import { par } from '../../source/solver/par.js';
import { rivalGuess } from '../../source/solver/versus.js';
import { agrees, anyOf, clueOf, cluesFor, fitting, secretsOf, seeded } from './reference.js';

function playOut(level: Level, secret: string, random: Random): GuessClue[] {
  const clues: GuessClue[] = [];
  while (clues.at(-1)?.guess !== secret) {
    clues.push(clueOf(secret, rivalGuess(level, { size: secret.length }, clues, random)));
  }
  return clues;
}

function games(level: Level, size: number, count: number): GuessClue[][] {
  const secrets = secretsOf(size);
  const random = seeded(size);
  return Array.from({ length: count }, () => playOut(level, anyOf(secrets, random), random));
}

const ignoresAClue = (clues: readonly GuessClue[]): boolean =>
  clues.some(({ guess }, turn) => clues.slice(0, turn).some((clue) => !agrees(guess, clue)));

describe('the Rookie', () => {
  test.each(sizes)('forgets clues at %i digits, yet finishes without a repeat', (size) => {
    const played = games('rookie', size, 10);
    expect(played.some(ignoresAClue)).toBe(true);
    for (const clues of played) expect(new Set(clues.map(({ guess }) => guess)).size).toBe(clues.length);
  });
});

describe('the Pro', () => {
  test.each(sizes)('heeds every clue at %i digits', (size) => {
    expect(games('pro', size, 10).some(ignoresAClue)).toBe(false);
  });

  test('picks evenly among the secrets that fit', () => {
    const clues = cluesFor('286', '123', '456');
    const left = fitting(secretsOf(3), clues);
    const picks = left.map((_, draw) =>
      rivalGuess('pro', { size: 3 }, clues, (bound) => (bound === left.length ? draw : 0)),
    );
    expect(picks).toEqual(left);
  });
});

describe('the Ace', () => {
  test('plays one whole strategy in disguise', () => {
    // With the same draws at each turn of every game, the guesses form one tree, which must total par.
    const total = secretsOf(3).reduce(
      (sum, secret) => sum + playOut('ace', secret, (bound) => bound - 1).length,
      0,
    );
    expect(total / 504).toBe(par('baseball', { size: 3 }));
  });

  test.each(sizes)('never needs more than 7 guesses at %i digits, and opens differently', (size) => {
    const played = games('ace', size, 40);
    expect(Math.max(...played.map(({ length }) => length))).toBeLessThanOrEqual(7);
    expect(new Set(played.map(([first]) => first?.guess)).size).toBeGreaterThan(30);
    for (const { guess } of played.flat()) expect(new Set(guess).size).toBe(size);
  });

  test('picks a secret that fits when its clues are off the tree', () => {
    const clues = cluesFor('2865', '1234', '1234');
    expect(fitting(secretsOf(4), clues)).toContain(rivalGuess('ace', { size: 4 }, clues, seeded(1)));
  });
});
