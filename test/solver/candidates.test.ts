import { describe, expect, test } from 'vitest';
import { baseballEngine, type Clue, sizes } from '../../source/engines/baseball.js';
import type { Random } from '../../source/engines/contract.js';
import { candidates, contradiction, fits, leavesOneSecret } from '../../source/solver/candidates.js';
import { agrees, anyOf, clueOf, cluesFor, fitting, secretsOf, seeded } from './reference.js';

function anyClue(secret: string, secrets: readonly string[], random: Random): Clue {
  const position = 1 + random(secret.length);
  const chance = anyOf(['sum', `reveal:${position}`, `updown:${position}:${1 + random(9)}`], random);
  const move = random(2) === 0 ? chance : anyOf(secrets, random);
  const played = baseballEngine.play(
    { ...baseballEngine.start({ size: secret.length }, secret), points: 2 },
    move,
  );
  if (!played.ok) throw new Error(played.reason);
  return played.value.clues.at(0);
}

describe('candidates', () => {
  test.each(sizes)('are all the %i-digit secrets, ascending, before any clue', (size) => {
    expect(candidates({ size }, [])).toEqual(secretsOf(size));
  });

  test('fall to 720, 132 and 21 in the game of the rules', () => {
    const clues = cluesFor('2865', '1234', '5678', '2579');
    expect([1, 2, 3].map((count) => candidates({ size: 4 }, clues.slice(0, count)).length)).toEqual([
      720, 132, 21,
    ]);
  });

  test('are down to one only when exactly one fits', () => {
    const solved = cluesFor('2865', '2856', '8265', '2685', '1347');
    const broken = [...solved, ...cluesFor('1347', '1234')];
    const games = [[], solved.slice(0, 1), solved, broken];
    expect(games.map((clues) => leavesOneSecret({ size: 4 }, clues))).toEqual([false, false, true, false]);
  });

  test.each(sizes)('agree with brute force in %i-digit games with chances', (size) => {
    const secrets = secretsOf(size);
    const random = seeded(size);
    for (let game = 0; game < 15; game++) {
      const secret = anyOf(secrets, random);
      const clues: Clue[] = [];
      let left = secrets;
      while (clues.length < 5) {
        const clue = anyClue(secret, secrets, random);
        clues.push(clue);
        left = fitting(left, [clue]);
        expect(candidates({ size }, clues).join()).toBe(left.join());
        expect(leavesOneSecret({ size }, clues)).toBe(left.length === 1);
        const other = anyOf(secrets, random);
        expect([fits(secret, clue), fits(other, clue)]).toEqual([true, agrees(other, clue)]);
      }
    }
  });
});

describe('contradiction', () => {
  test('blames nothing when a secret fits', () => {
    expect(contradiction({ size: 4 }, [])).toEqual([]);
    expect(contradiction({ size: 4 }, cluesFor('2865', '1234', '5678'))).toEqual([]);
  });

  test('blames a reply that no secret gives, alone', () => {
    const impossible: Clue = { kind: 'guess', guess: '123', reply: { strikes: 2, balls: 1 } };
    expect(contradiction({ size: 3 }, [clueOf('123', '456'), impossible])).toEqual([1]);
  });

  test('blames clues that clash, none of them needlessly', () => {
    const secrets = secretsOf(3);
    const random = seeded(1);
    for (let game = 0; game < 100; game++) {
      const clues = Array.from({ length: 6 }, () => anyClue(anyOf(secrets, random), secrets, random));
      const blamed = contradiction({ size: 3 }, clues);
      const fitAll = (indexes: number[]): boolean =>
        fitting(
          secrets,
          indexes.map((index) => clues[index] as Clue),
        ).length > 0;
      expect(fitAll(blamed)).toBe(fitting(secrets, clues).length > 0);
      expect(blamed).toEqual(blamed.toSorted());
      for (const spared of blamed) expect(fitAll(blamed.filter((index) => index !== spared))).toBe(true);
    }
  });
});
