import { describe, expect, test } from 'vitest';
import {
  baseballEngine,
  countSecrets,
  parseGuess,
  parseSecret,
  parseSize,
  score,
  secretAt,
  sizes,
} from '../../source/engines/baseball.js';
import { drawSecret } from '../../source/engines/games.js';
import { replyOf, secretsOf } from '../solver/reference.js';
import { played, refusalOf } from '../support/game.js';

const after = (secret: string, ...moves: string[]) => played(secret, moves).state;

describe('score', () => {
  test.each([
    ['1234', 0, 1],
    ['5678', 0, 3],
    ['2579', 1, 1],
    ['1347', 0, 0],
    ['2865', 4, 0],
  ])('of %s against 2865 is %iS %iB', (guess, strikes, balls) => {
    expect(score('2865', guess)).toEqual({ strikes, balls });
  });

  test('agrees with an independent count for all 504 × 504 pairs', () => {
    const secrets = secretsOf(3);
    const differs = (secret: string, guess: string): boolean => {
      const [actual, expected] = [score(secret, guess), replyOf(secret, guess)];
      return actual.strikes !== expected.strikes || actual.balls !== expected.balls;
    };
    expect(secrets).toHaveLength(504);
    expect(secrets.filter((secret) => secrets.some((guess) => differs(secret, guess)))).toEqual([]);
  });
});

describe.each(sizes)('secrets of %i digits', (size) => {
  const secrets = secretsOf(size);

  test('are numbered in ascending order, both ways', () => {
    expect(countSecrets({ size })).toBe(secrets.length);
    expect(secrets.map((_, index) => secretAt({ size }, index))).toEqual(secrets);
    expect(secrets.map((secret) => baseballEngine.indexOfSecret({ size }, secret))).toEqual([
      ...secrets.keys(),
    ]);
  });

  test('each come from exactly one draw', () => {
    const bounds = new Set<number>();
    const drawn = secrets.map((_, draw) =>
      drawSecret('baseball', { size }, (bound) => {
        bounds.add(bound);
        return draw;
      }),
    );
    expect(drawn).toEqual(secrets);
    expect([...bounds]).toEqual([secrets.length]);
  });
});

describe('input', () => {
  test.each(['123', '  123 ', '1 2 3', '1,2,3', '1, 2, 3', '１２３', '１，２　３', '\ufeff123\r\n'])(
    '%j is the guess 123',
    (text) => expect(parseGuess(text, { size: 3 })).toEqual({ ok: true, value: '123' }),
  );

  test.each([
    ['12', 'guess-short'],
    ['1234', 'guess-long'],
    ['121', 'guess-repeat'],
    ['103', 'guess-zero'],
    ['12a', 'guess-not-digits'],
    ['-12', 'guess-not-digits'],
    ['1.2', 'guess-not-digits'],
    ['', 'guess-empty'],
    [' ', 'guess-empty'],
  ])('the guess %j is refused as %s', (text, reason) => {
    expect(refusalOf(played('286'), text)).toBe(reason);
  });

  test.each(['2', '6', '33', '345', '', 'a'])('%j is no number of digits', (text) => {
    expect(parseSize(text)).toEqual({ ok: false, reason: 'digits' });
  });

  test('a secret gives its own size, from 3 to 5', () => {
    expect(['12', '123', '1 2 3 4 5', '123456'].map((text) => parseSecret(text).ok)).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});

describe('a game', () => {
  test('counts repeats and the winning guess as attempts, but no chance', () => {
    expect(after('2865', '1234', 'sum', '1234', '2865')).toMatchObject({ attempts: 3, outcome: 'won' });
  });

  test('can be given up', () => {
    expect(after('286', '123', 'giveup')).toMatchObject({ attempts: 1, outcome: 'quit' });
  });

  test.each(['286', 'giveup'])('takes no move after %s', (last) => {
    expect(refusalOf(played('286', [last]), 'sum')).toBe('game-over');
  });
});

describe('chances', () => {
  test('start at 1 point, or 3 at 5 digits', () => {
    expect(['286', '2865', '28657'].map((secret) => after(secret).points)).toEqual([1, 1, 3]);
  });

  test.each([
    ['reveal:2', 1, { kind: 'reveal', position: 2, digit: 8 }],
    ['updown:3:5', 2, { kind: 'updown', position: 3, number: 5, answer: 'UP' }],
    ['updown:3:6', 2, { kind: 'updown', position: 3, number: 6, answer: 'SAME' }],
    ['updown:3:7', 2, { kind: 'updown', position: 3, number: 7, answer: 'DOWN' }],
    ['sum', 2, { kind: 'sum', sum: 28 }],
  ])('%s is answered and leaves %i of 3 points', (move, points, turn) => {
    const { clues, ...state } = after('28657', move);
    expect(state).toMatchObject({ points, attempts: 0 });
    expect([...clues]).toEqual([turn]);
  });

  test.each([
    ['286', [], 'reveal:1', 'points'],
    ['2865', [], 'reveal:1', 'points'],
    ['2865', ['sum'], 'sum', 'points'],
    ['2865', ['sum'], 'updown:1:5', 'points'],
    ['28657', ['reveal:1'], 'reveal:2', 'points'],
    ['28657', [], 'reveal:0', 'position'],
    ['28657', [], 'reveal:6', 'position'],
    ['28657', [], 'reveal:11', 'position'],
    ['286', [], 'updown:4:5', 'position'],
    ['286', [], 'updown:1:0', 'number'],
    ['286', [], 'updown:1:10', 'number'],
    ['286', [], 'updown:1:12', 'number'],
  ])('against %s after %j, %s is refused as %s', (secret, moves, move, reason) => {
    expect(refusalOf(played(secret, moves), move)).toBe(reason);
  });
});
