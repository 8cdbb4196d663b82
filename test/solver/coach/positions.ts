// Seeded positions from games of mixed good and random guesses, and how much of each the engine finds.
import type { Clue } from '../../../source/engines/baseball.js';
import type { Random } from '../../../source/engines/contract.js';
import type { Fact } from '../../../source/solver/coach/facts.js';
import type { Shape } from '../../../source/solver/coach/knowledge.js';
import type { DeductionStep } from '../../../source/solver/coach/steps.js';
import { agrees, anyOf, clueOf } from '../reference.js';

export type Position = { readonly clues: readonly Clue[]; readonly left: readonly string[] };

const digitsOf = ({ zero }: Shape): string[] => [...(zero ? '0123456789' : '123456789')];

export function secretsFor(shape: Shape): string[] {
  if (shape.size === 0) return [''];
  return secretsFor({ ...shape, size: shape.size - 1 }).flatMap((start) =>
    digitsOf(shape).flatMap((digit) => (start.includes(digit) ? [] : start + digit)),
  );
}

function anyChance(secret: string, random: Random): Clue {
  const position = 1 + random(secret.length);
  const digit = Number(secret[position - 1]);
  const number = 1 + random(9);
  const sum: Clue = { kind: 'sum', sum: [...secret].reduce((total, each) => total + Number(each), 0) };
  const answer = digit === number ? 'SAME' : digit > number ? 'UP' : 'DOWN';
  return anyOf<Clue>(
    [sum, sum, { kind: 'updown', position, number, answer }, { kind: 'reveal', position, digit }],
    random,
  );
}

/** Each game is played until one answer is left, and every position on the way is given. */
export function playPositions(shape: Shape, games: number, chances: boolean, random: Random): Position[] {
  const secrets = secretsFor(shape);
  const positions: Position[] = [];
  for (let game = 0; game < games; game++) {
    const secret = anyOf(secrets, random);
    const chanceAt = chances ? random(3) : -1;
    let position: Position = { clues: [], left: secrets };
    while (position.left.length > 1) {
      const { clues, left } = position;
      const guess = anyOf(random(2) ? left : secrets, random);
      if (guess === secret) continue;
      const clue = clues.length === chanceAt ? anyChance(secret, random) : clueOf(secret, guess);
      position = { clues: [...clues, clue], left: left.filter((each) => agrees(each, clue)) };
      positions.push(position);
    }
  }
  return positions;
}

export const holdsFor = (secret: string, { digit, position, holds }: Fact): boolean =>
  holds === (position === undefined ? secret.includes(`${digit}`) : secret[position - 1] === `${digit}`);

export const factsOf = (steps: readonly DeductionStep[]): Fact[] =>
  steps.flatMap(({ facts, implied }) => [...facts, ...implied]);

export const answerOf = (steps: readonly DeductionStep[]): string =>
  factsOf(steps)
    .filter(({ position, holds }) => position && holds)
    .sort((one, other) => Number(one.position) - Number(other.position))
    .map(({ digit }) => digit)
    .join('');

export function findsEveryCell(shape: Shape, { left }: Position, steps: readonly DeductionStep[]): boolean {
  const crossed = factsOf(steps).filter(({ holds }) => !holds);
  const isCrossed = (digit: string, place: number): boolean =>
    crossed.some((fact) => `${fact.digit}` === digit && (fact.position ?? place + 1) === place + 1);
  return Array.from({ length: shape.size }).every((_, place) =>
    digitsOf(shape).every(
      (digit) => isCrossed(digit, place) || left.some((secret) => secret[place] === digit),
    ),
  );
}
